package sirocco.ui.maps;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sirocco.core.level.Theme;
import sirocco.core.level.TownCode;
import sirocco.core.level.TownSize;

/** Reads a town's code as people type and paste it. */
public final class TownCodes {
    /** More of a clipboard than this is not looked at. */
    private static final int MOST_LETTERS = 4000;

    private static final String THEME = "(?<theme>" + names(Theme.values()) + ")";
    private static final String SIZE = "(?<size>" + names(TownSize.values()) + ")";
    private static final String GAP = "[\\s:]{1,8}";

    /** What follows must not look like more of the code, or a mistyped size would silently be the usual one. */
    private static final Pattern CODE = Pattern.compile("(?<![a-z])" + THEME + "[\\s:]{0,8}(?<seed>\\d{1,10})(?:" + GAP
            + SIZE + ")?+(?![a-z\\d]|[.,]\\d|\\s{0,8}:\\s{0,8}[a-z\\d])");

    private static final Pattern SERIES =
            Pattern.compile("(?:" + THEME + GAP + ")?" + TownCode.RANDOM + "(?:" + GAP + SIZE + ")?");

    private TownCodes() {}

    /** The first code in some text: in any case, in quotes, with spaces, or in the middle of a message. */
    public static Optional<TownCode> find(String text) {
        Matcher code = CODE.matcher(plain(text));
        return code.find() ? codeOf(code) : Optional.empty();
    }

    /** The town, or the series of new ones, that the whole text names. */
    static Optional<MapChoice> whole(String text) {
        String plain = plain(text).strip();
        Matcher code = CODE.matcher(plain);
        if (code.matches()) {
            return codeOf(code).map(MapChoice.GeneratedTown::new);
        }
        Matcher series = SERIES.matcher(plain);
        return series.matches()
                ? Optional.of(new MapChoice.NewTowns(
                        Optional.ofNullable(series.group("theme")).map(TownCodes::theme), size(series.group("size"))))
                : Optional.empty();
    }

    private static Optional<TownCode> codeOf(Matcher code) {
        long seed = Long.parseLong(code.group("seed"));
        return seed > TownCode.HIGHEST_SEED
                ? Optional.empty()
                : Optional.of(new TownCode(theme(code.group("theme")), (int) seed, size(code.group("size"))));
    }

    /** Chat programs add invisible marks, and some keyboards have colons and spaces of their own. */
    private static String plain(String text) {
        return Normalizer.normalize(text.substring(0, Math.min(text.length(), MOST_LETTERS)), Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .toLowerCase(Locale.ROOT)
                .replace("harbor", "harbour");
    }

    private static Theme theme(String name) {
        return Theme.valueOf(name.toUpperCase(Locale.ROOT));
    }

    private static TownSize size(@Nullable String name) {
        return name == null ? TownSize.MEDIUM : TownSize.valueOf(name.toUpperCase(Locale.ROOT));
    }

    private static String names(Enum<?>[] constants) {
        return Arrays.stream(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining("|"));
    }
}
