package sirocco.core.level;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import sirocco.core.io.UserError;
import sirocco.core.json.Wording;
import sirocco.core.random.Xoshiro;

/** The name of a generated town, such as {@code harbour:4711:small}. It is all that the town is made from. */
public record TownCode(Theme theme, int seed, TownSize size) {
    public static final int HIGHEST_SEED = 999_999_999;

    /** In place of a map or of a seed, it asks for a new town for each match. */
    public static final String RANDOM = "random";

    /** Seeds that are drawn stay below this, so that a code can be read out to a friend. */
    private static final int DRAWN_SEEDS = 1_000_000;

    private static final String FORM = "Write THEME:SEED or THEME:SEED:SIZE, such as harbour:4711:small.";

    /** Whether a map's name is meant as a code, right or wrong. A drive's letter is too short to be taken for a theme. */
    public static boolean isMeant(String text) {
        return text.strip().matches("\\p{L}{2,}\\s*:[^/\\\\]*")
                || named(Theme.values(), text).isPresent();
    }

    /** @throws UserError saying which part is wrong */
    public static TownCode parse(String text) {
        String[] parts = text.split(":", -1);
        if (parts.length < 2 || parts.length > 3) {
            throw new UserError(Wording.quote(text) + " is not a town's code. " + FORM);
        }
        String seed = parts[1].strip();
        Theme theme = choice("theme", Theme.values(), parts[0]);
        if (!seed.matches("0*[0-9]{1,9}")) {
            throw new UserError("A town's seed is a whole number from 0 to " + HIGHEST_SEED + ", and "
                    + Wording.quote(seed) + " is not. " + FORM);
        }
        return new TownCode(
                theme,
                Integer.parseInt(seed),
                parts.length == 2 ? TownSize.MEDIUM : choice("size", TownSize.values(), parts[2]));
    }

    /**
     * Draws a town for {@code random}, {@code random:SIZE} or {@code THEME:random[:SIZE]}. Any other name stays as it is.
     *
     * @param entropy a number from a clock, or from another source of chance
     */
    public static String settle(String map, long entropy) {
        Xoshiro dice = new Xoshiro(Long.hashCode(entropy));
        String seed = ":" + dice.nextInt(1, DRAWN_SEEDS - 1);
        String theme = word(Theme.values()[dice.nextInt(0, Theme.values().length - 1)]);
        return map.replaceFirst("(?i)^\\s*" + RANDOM + "\\s*(?=(:[^:/\\\\]*)?$)", theme + seed)
                .replaceFirst("(?i)(?<=^\\s{0,9}\\p{L}{2,20}):\\s*" + RANDOM + "\\s*(?=(:[^:/\\\\]*)?$)", seed);
    }

    /** The usual size is left out. */
    @Override
    public String toString() {
        return word(theme) + ":" + seed + (size == TownSize.MEDIUM ? "" : ":" + word(size));
    }

    private static <E extends Enum<E>> E choice(String what, E[] choices, String text) {
        List<String> words = Stream.of(choices).map(TownCode::word).toList();
        return named(choices, text)
                .orElseThrow(() ->
                        new UserError("A town has no " + what + " called " + Wording.quote(text.strip()) + ". "
                                + Wording.nearest(text.strip().toLowerCase(Locale.ROOT), words)
                                        .map(near -> "Did you mean " + near + "?")
                                        .orElse("Give one of: " + String.join(", ", words) + ".")));
    }

    private static <E extends Enum<E>> Optional<E> named(E[] choices, String text) {
        return Stream.of(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(text.strip()))
                .findFirst();
    }

    private static String word(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }
}
