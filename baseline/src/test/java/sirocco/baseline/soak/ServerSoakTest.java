package sirocco.baseline.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.app.admin.ResultsFolder;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.io.AtomicFile;
import sirocco.core.match.MatchRules;
import sirocco.core.session.MatchOptions;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.server.Server;
import sirocco.tools.bench.LanParty;

/** A day of one dedicated server, on the injected clock. {@code -Dsoak.hours=0.5} makes it shorter. */
@Tag("soak")
class ServerSoakTest {
    private static final double HOURS = Double.parseDouble(System.getProperty("soak.hours", "24"));
    private static final List<String> THEMES = List.of("medina", "harbour", "village");
    private static final List<String> PEOPLE = List.of("Ada", "Bo", "Cy");
    private static final int TOWNS = 9;
    private static final int BOTS = 2;
    private static final int MATCH_TICKS = 3 * 60 * Config.TICK_RATE;

    /** By then no client can still be catching up with a match that has ended. */
    private static final int SETTLE_SECONDS = 45;

    /** The disk's thread runs in real time, and would take a faster match for a disk that has stopped. */
    private static final int FLUSH_SECONDS = 20;

    private static final int HEAP_SAMPLES = 48;

    /** Until then the cache of levels is still filling. */
    private static final int WARM_TOWNS = 4;

    private static final long MOST_GROWTH_KIB = 4096;

    private final MatchResources arena = new Simulations().arena(null);
    private final Map<Regular.Event, Integer> events = new EnumMap<>(Regular.Event.class);
    private final List<Long> heapKib = new ArrayList<>();
    private final List<Integer> threads = new ArrayList<>();

    @TempDir
    Path home;

    @Test
    void aDayOfComingsAndGoingsLeavesNoDesyncNoGrowthAndNoDisagreement() throws IOException {
        List<MatchOptions> rotation = rotation();
        for (int town = 1; town <= WARM_TOWNS; town++) {
            arena.simulations()
                    .preparedFor(arena.load(rotation.get(0).withMap(town(TOWNS - town)))
                            .level());
        }
        MatchAudit audit = new MatchAudit(arena, home.resolve("results"));
        try (ReplayFolder replays = new ReplayFolder(home.resolve("replays"));
                ResultsFolder results = new ResultsFolder(home.resolve("results"), replays::flush);
                LanParty party = new LanParty(24)) {
            LanParty.Hosted hosted = party.serve(arena, rotation, "", 1, replays);
            Server server = hosted.server();
            server.tellOfMatches(results);

            play(party, hosted, replays, audit);
            server.close();
            while (audit.matches() < server.figures().finishedMatches()) {
                audit.checkNext();
            }
            assertThat(server.figures().failedMatches()).isZero();
        }

        System.out.println(audit.matches() + " matches " + audit.matchesByMode + " on " + audit.maps.size() + " towns, "
                + audit.ticks + " ticks; " + audit.sightings + " clients' states and " + audit.winnersSeen
                + " winners agree; " + events + "; the heap grew by " + growth(heapKib) + " KiB");
        assertThat(audit.unaccounted()).isEmpty();
        assertThat(audit.ticks).isGreaterThan((long) (0.99 * HOURS * 3600 * Config.TICK_RATE));
        assertThat(audit.matchesByMode).hasSize(Math.min(audit.matches(), modes().size()));
        assertThat(audit.sightings).isGreaterThan(audit.ticks / Config.TICK_RATE / 4);
        assertThat(audit.winnersSeen).isPositive();
        assertThat(events).containsKeys(Regular.Event.LEAVE, Regular.Event.CRASH, Regular.Event.OUTAGE);
        assertThat(growth(heapKib)).as("KiB of growth").isLessThan(MOST_GROWTH_KIB);
        assertThat(growth(threads)).as("More threads").isLessThanOrEqualTo(2L * PEOPLE.size());
    }

    private void play(LanParty party, LanParty.Hosted hosted, ReplayFolder replays, MatchAudit audit)
            throws IOException {
        List<Regular> people = new ArrayList<>();
        for (String name : PEOPLE) {
            AtomicFile.write(home.resolve(name).resolve("replays/shelf.properties"), "cap_bytes=2MB");
            people.add(new Regular(party, arena, hosted.address(), home.resolve(name), people.size(), events));
        }
        long seconds = Math.round(HOURS * 3600);
        Deque<Long> auditsDue = new ArrayDeque<>();
        for (long second = 1; second <= seconds; second++) {
            for (Regular person : people) {
                person.live(second).ifPresent(audit::note);
            }
            party.run(1);
            if (audit.matches() + auditsDue.size() < hosted.server().figures().finishedMatches()) {
                auditsDue.add(second + SETTLE_SECONDS);
            }
            if (!auditsDue.isEmpty() && auditsDue.element() <= second) {
                auditsDue.remove();
                audit.checkNext();
            }
            if (second % FLUSH_SECONDS == 0) {
                replays.flush();
            }
            if (second % (seconds / HEAP_SAMPLES) == 0) {
                // Each person's game holds 5 MiB of the same heap.
                people.forEach(Regular::stepOut);
                System.gc();
                heapKib.add(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 10);
                threads.add(Thread.activeCount());
                System.out.println(second + " s: " + audit.matches() + " matches checked, "
                        + heapKib.get(heapKib.size() - 1) + " KiB");
            }
        }
    }

    /** Every mode on one town after another. */
    private List<MatchOptions> rotation() {
        List<MatchOptions> rotation = new ArrayList<>();
        for (int town = 0; town < TOWNS; town++) {
            for (ModeType mode : modes()) {
                MatchRules usual = MatchRules.usual(mode);
                MatchRules brief = usual.withMode(usual.mode(), usual.scoreLimit(), MATCH_TICKS);
                rotation.add(new MatchOptions(OptionalLong.of(1), brief, BOTS).withMap(town(town)));
            }
        }
        return rotation;
    }

    private List<ModeType> modes() {
        return arena.content().modes();
    }

    private static String town(int number) {
        return THEMES.get(number % THEMES.size()) + ":" + (number + 1) + ":small";
    }

    /** From the first third's least to the last's, since towns differ in size. */
    private static long growth(List<? extends Number> samples) {
        int third = samples.size() / 3;
        return least(samples.subList(samples.size() - third, samples.size())) - least(samples.subList(0, third));
    }

    private static long least(List<? extends Number> samples) {
        return samples.stream().mapToLong(Number::longValue).min().orElseThrow();
    }
}
