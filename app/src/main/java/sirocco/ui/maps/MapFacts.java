package sirocco.ui.maps;

import sirocco.core.config.Config;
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
 * @param mostPlayers how many it holds without being crowded
 * @param mistakes all that keeps it from loading, or empty
 */
public record MapFacts(String line, int mostPlayers, String mistakes) {
    /** Square metres within the bounds, between those of the generator's sizes, with room for a harbour's water. */
    private static final float LEAST_MEDIUM = 6400;

    private static final float LEAST_LARGE = 10_200;

    /** The line without the players. */
    public String brief() {
        int comma = line.indexOf(',');
        return comma < 0 ? line : line.substring(0, comma);
    }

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
        return new MapFacts(Labels.phrase(theme) + "  ·  " + phrase(size), most(size), "");
    }

    static MapFacts of(TownSize size) {
        return new MapFacts(phrase(size), most(size), "");
    }

    /** From a loader's message, whose first line only names the file if more follow. */
    static MapFacts broken(String message) {
        String mistakes = message.substring(message.indexOf('\n') + 1);
        return new MapFacts(mistakes.lines().findFirst().orElse(""), Config.MAX_PLAYERS, mistakes);
    }

    /** A size with the players that it suits. */
    public static String phrase(TownSize size) {
        int least = size == TownSize.SMALL ? 2 : most(TownSize.values()[size.ordinal() - 1]) + 2;
        return Labels.phrase(size) + ", for " + least + "-" + most(size) + " players";
    }

    private static int most(TownSize size) {
        return switch (size) {
            case SMALL -> 6;
            case MEDIUM -> 12;
            case LARGE -> 20;
        };
    }
}
