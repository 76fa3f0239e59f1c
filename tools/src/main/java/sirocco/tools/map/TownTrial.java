package sirocco.tools.map;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Preset;
import sirocco.core.io.UserError;
import sirocco.core.level.NamedLevel;
import sirocco.core.level.TownCode;
import sirocco.world.generator.TownGenerator;

/**
 * One town, generated and checked.
 *
 * @param millis of its thread's CPU that generating took
 * @param report null if no town came of the code
 * @param failures each failed check with its figure, or else why there is no town
 */
record TownTrial(TownCode code, int millis, @Nullable MapReport report, List<String> failures) {
    static TownTrial of(TownCode code, boolean bots, @Nullable Preset dressing) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long start = clock.getCurrentThreadCpuTime();
        NamedLevel town;
        try {
            town = new NamedLevel(code.toString(), TownGenerator.generate(code).level());
        } catch (UserError noTown) {
            return new TownTrial(code, millisSince(start, clock), null, List.of(String.valueOf(noTown.getMessage())));
        }
        int millis = millisSince(start, clock);
        MapReport report = MapReport.of(town, bots ? null : 0, dressing);
        List<String> failures = report.checks().stream()
                .filter(row -> !row.passed())
                .map(row -> row.name() + " " + row.reached())
                .toList();
        return new TownTrial(code, millis, report, failures);
    }

    /** Whether it has had the checks of a kind, and passed them all. */
    boolean passed(String kind) {
        return had(kind)
                && checks().stream().allMatch(row -> row.passed() || !row.kind().equals(kind));
    }

    boolean had(String kind) {
        return checks().stream().anyMatch(row -> row.kind().equals(kind));
    }

    private List<MapReport.Row> checks() {
        return report == null ? List.of() : report.checks();
    }

    private static int millisSince(long start, ThreadMXBean clock) {
        return (int) TimeUnit.NANOSECONDS.toMillis(clock.getCurrentThreadCpuTime() - start);
    }
}
