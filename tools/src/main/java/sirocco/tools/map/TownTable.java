package sirocco.tools.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.level.Theme;
import sirocco.core.level.TownSize;
import sirocco.tools.bots.MapPlay;

/**
 * What many towns came to, for each theme and size.
 *
 * @param passed whether every town passed the geometry's checks and the dressing's, and enough of each theme the bots'
 * @param failures each town that failed anything, and what
 */
record TownTable(boolean passed, List<Line> rows, List<String> failures) {
    /** Per cent. The bots' figures have chance in them, so a good town now and then misses one. */
    private static final int LEAST_PLAYABLE = 95;

    private static final String HEADING = """
            | theme | size | towns | geometry | bots | dressing | m² to walk on | first contact, s | CPU, ms | most CPU, ms |
            |---|---|--:|--:|--:|--:|--:|--:|--:|--:|
            """;

    /** The counts are of the towns that passed, and null for checks that were left out. The figures are medians. */
    record Line(
            String theme,
            String size,
            int towns,
            int geometry,
            @Nullable Integer bots,
            @Nullable Integer dressing,
            @Nullable Integer walkableSquareMetres,
            @Nullable Double firstContactSeconds,
            int cpuMillis,
            int mostCpuMillis) {
        static Line of(List<TownTrial> trials) {
            List<MapReport> reports = trials.stream()
                    .map(TownTrial::report)
                    .filter(Objects::nonNull)
                    .toList();
            List<Integer> millis =
                    trials.stream().map(TownTrial::millis).sorted().toList();
            return new Line(
                    trials.get(0).code().theme().name().toLowerCase(Locale.ROOT),
                    trials.get(0).code().size().name().toLowerCase(Locale.ROOT),
                    trials.size(),
                    Objects.requireNonNullElse(count(trials, "geometry"), 0),
                    count(trials, "bots"),
                    count(trials, "dressing"),
                    median(reports.stream().map(MapReport::walkableSquareMetres)),
                    median(reports.stream()
                            .map(MapReport::play)
                            .filter(Objects::nonNull)
                            .map(MapPlay::firstContactSeconds)),
                    millis.get(millis.size() / 2),
                    millis.get(millis.size() - 1));
        }

        String text() {
            String contact =
                    firstContactSeconds == null ? null : String.format(Locale.ROOT, "%.1f", firstContactSeconds);
            return Stream.of(
                            theme,
                            size,
                            towns,
                            geometry,
                            bots,
                            dressing,
                            walkableSquareMetres,
                            contact,
                            cpuMillis,
                            mostCpuMillis)
                    .map(cell -> Objects.toString(cell, "-"))
                    .collect(Collectors.joining(" | ", "| ", " |\n"));
        }
    }

    static TownTable of(List<TownTrial> trials) {
        List<Line> rows = new ArrayList<>();
        boolean passed = trials.stream()
                .allMatch(trial -> trial.passed("geometry") && (trial.passed("dressing") || !trial.had("dressing")));
        for (Theme theme : Theme.values()) {
            List<TownTrial> ofTheme = trials.stream()
                    .filter(trial -> trial.code().theme() == theme)
                    .toList();
            Integer playable = count(ofTheme, "bots");
            passed &= playable == null || playable * 100 >= LEAST_PLAYABLE * ofTheme.size();
            for (TownSize size : TownSize.values()) {
                List<TownTrial> alike = ofTheme.stream()
                        .filter(trial -> trial.code().size() == size)
                        .toList();
                if (!alike.isEmpty()) {
                    rows.add(Line.of(alike));
                }
            }
        }
        List<String> failures = trials.stream()
                .filter(trial -> !trial.failures().isEmpty())
                .map(trial -> trial.code() + ": " + String.join("; ", trial.failures()))
                .toList();
        return new TownTable(passed, rows, failures);
    }

    String text() {
        return HEADING + rows.stream().map(Line::text).collect(Collectors.joining()) + "\n"
                + String.join("\n", failures);
    }

    private static @Nullable Integer count(List<TownTrial> trials, String kind) {
        return trials.stream().noneMatch(trial -> trial.had(kind))
                ? null
                : (int) trials.stream().filter(trial -> trial.passed(kind)).count();
    }

    private static <T extends Comparable<T>> @Nullable T median(Stream<T> figures) {
        List<T> sorted = figures.sorted().toList();
        return sorted.isEmpty() ? null : sorted.get(sorted.size() / 2);
    }
}
