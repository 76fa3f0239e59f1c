package sirocco.baseline.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import sirocco.app.cli.Output;
import sirocco.app.cli.SummaryReport;
import sirocco.baseline.process.Eventually;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.replay.Replay;
import sirocco.net.replay.Rerun;

/** Runs each match again from the server's replay, and holds it to the server's result and to all that clients saw. */
final class MatchAudit {
    final Map<String, Integer> matchesByMode = new TreeMap<>();
    final Set<String> maps = new TreeSet<>();
    long ticks;
    long sightings;
    int winnersSeen;

    private final MatchResources arena;
    private final Path results;

    /** By the match's seed. */
    private final Map<Long, List<Summary>> seen = new HashMap<>();

    private int matches;

    MatchAudit(MatchResources arena, Path results) {
        this.arena = arena;
        this.results = results;
    }

    int matches() {
        return matches;
    }

    void note(Summary clients) {
        seen.computeIfAbsent(clients.seed(), seed -> new ArrayList<>()).add(clients);
    }

    /** Checks the server's next match, and removes its files so that a long run fills no disk. */
    void checkNext() throws IOException {
        Path file = Eventually.that("the result of match " + ++matches, this::resultFiles, files -> !files.isEmpty())
                .get(0);
        SummaryReport result = Output.fromJson(Files.readAllBytes(file), SummaryReport.class);
        List<Summary> clients = new ArrayList<>(seen.getOrDefault(result.seed(), List.of()));
        seen.remove(result.seed());
        clients.sort(Comparator.comparingInt(Summary::ticks));
        String match = "match " + matches + ", " + result.mode() + " on " + result.map();

        assertThat(result.replay()).as("The replay of %s", match).isNotNull();
        Path replay = Path.of(result.replay());
        try (Rerun rerun = new Rerun(Replay.read(replay, arena), arena.simulations())) {
            for (Summary client : clients) {
                while (rerun.state().tick() < client.ticks()) {
                    assertThat(rerun.step())
                            .as("%s reaches tick %d: %s", match, client.ticks(), rerun.fault())
                            .isTrue();
                }
                assertThat(shared(client)).as("What a client saw of %s", match).isEqualTo(shared(rerun.summary()));
            }
            while (rerun.step()) {
                // To its end.
            }
            assertThat(rerun.fault()).as(match).isEmpty();
            assertThat(SummaryReport.of(rerun.summary()))
                    .as("The result of %s", match)
                    .isEqualTo(result);
        }
        assertThat(result.players())
                .as("Nobody is there twice in %s", match)
                .noneMatch(line -> !line.bot() && line.name().endsWith(" 2"));

        matchesByMode.merge(result.mode(), 1, Integer::sum);
        maps.add(result.map());
        ticks += result.ticks();
        sightings += clients.size();
        winnersSeen += clients.stream().anyMatch(client -> client.result().winner() != null) ? 1 : 0;
        Files.delete(file);
        Files.delete(replay);
    }

    /** The seeds of matches that clients saw, and that no result has accounted for. */
    Set<Long> unaccounted() {
        return seen.keySet();
    }

    /** All of a summary but the computer's own replay and link. */
    private static List<Object> shared(Summary summary) {
        return List.of(
                summary.mode(),
                summary.map(),
                summary.ticks(),
                summary.hash(),
                summary.result(),
                summary.fixtures(),
                summary.players());
    }

    private List<Path> resultFiles() {
        String[] names = results.toFile().list((folder, name) -> name.endsWith(".json"));
        return names == null
                ? List.of()
                : Stream.of(names).sorted().map(results::resolve).toList();
    }
}
