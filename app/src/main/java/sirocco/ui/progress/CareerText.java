package sirocco.ui.progress;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import sirocco.core.content.Content;
import sirocco.core.match.Mode;
import sirocco.ui.career.Figures;
import sirocco.ui.career.Occasion;
import sirocco.ui.career.PersonalBest;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.style.Labels;

/** How a career's figures are written. */
public final class CareerText {
    private static final String NO_FIGURE = "–";
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("EEEE d MMMM", Locale.ENGLISH);

    private CareerText() {}

    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    public static String day(LocalDate day) {
        return DAY.format(day);
    }

    public static String stopwatch(int milliseconds) {
        return Labels.stopwatch(new StringBuilder(), milliseconds).toString();
    }

    public static String mode(String id, Content content) {
        return new Mode(id).nameIn(content);
    }

    public static String map(String key) {
        return new MapChoice.BuiltIn(key).title();
    }

    static String share(long part, long whole) {
        return whole == 0 ? NO_FIGURE : Math.round(100.0 * part / whole) + "%";
    }

    static String ratio(Figures figures) {
        return figures.kills() + figures.deaths() == 0
                ? NO_FIGURE
                : String.format(Locale.ROOT, "%.2f", figures.killsPerDeath());
    }

    static String time(long seconds) {
        long minutes = seconds / 60;
        return minutes < 60 ? minutes + " min" : count(minutes / 60) + " h " + minutes % 60 + " min";
    }

    static String place(Occasion match, Content content) {
        return mode(match.mode(), content) + ", " + map(match.map());
    }

    static String title(PersonalBest.Kind kind) {
        return switch (kind) {
            case POINTS -> "Most points";
            case KILLS -> "Most kills";
            case STREAK -> "Longest streak";
            case HEADSHOTS -> "Most headshots";
            case LONGEST_KILL -> "Longest kill";
            case WAVES -> "Most waves";
        };
    }

    static String value(PersonalBest best) {
        return count(best.value()) + (best.kind() == PersonalBest.Kind.LONGEST_KILL ? " m" : "");
    }
}
