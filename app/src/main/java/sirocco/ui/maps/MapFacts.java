package sirocco.ui.maps;

import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.level.Theme;
import sirocco.core.level.TownSize;
import sirocco.core.view.Units;
import sirocco.ui.style.Labels;

/**
 * What a list says of a map.
 *
 * @param line its theme, its size and the players that it suits; or its first mistake
 * @param mistakes all that keeps it from loading, or empty
 */
public record MapFacts(String line, String mistakes) {
    /** Square metres within the bounds, halfway between those of the generator's sizes. */
    private static final float LEAST_MEDIUM = 5800;

    private static final float LEAST_LARGE = 10_200;

    public boolean broken() {
        return !mistakes.isEmpty();
    }

    public static MapFacts of(Level level) {
        Bounds bounds = level.bounds();
        float area = Units.real(bounds.maxX() - bounds.minX()) * Units.real(bounds.maxZ() - bounds.minZ());
        return of(
                level.theme(),
                area < LEAST_MEDIUM ? TownSize.SMALL : area < LEAST_LARGE ? TownSize.MEDIUM : TownSize.LARGE);
    }

    static MapFacts of(Theme theme, TownSize size) {
        return new MapFacts(Labels.phrase(theme) + "  ·  " + phrase(size), "");
    }

    /** From a loader's message, whose first line only names the file if more follow. */
    static MapFacts broken(String message) {
        String mistakes = message.substring(message.indexOf('\n') + 1);
        return new MapFacts(mistakes.lines().findFirst().orElse(""), mistakes);
    }

    /** A size with the players that it suits. */
    public static String phrase(TownSize size) {
        return switch (size) {
            case SMALL -> "Small, for 2-6 players";
            case MEDIUM -> "Medium, for 8-12 players";
            case LARGE -> "Large, for 14-20 players";
        };
    }
}
