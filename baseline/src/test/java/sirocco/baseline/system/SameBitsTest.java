package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Outcome;
import sirocco.core.config.Config;

/** A match is its seed and its inputs, whatever runs it. */
class SameBitsTest {
    @TempDir
    static Path folder;

    private static Path replay;
    private static JsonNode match;

    @BeforeAll
    static void play() {
        replay = folder.resolve("match.replay");
        match = Jar.tools("simulate", "--seed", 7, "--bots", 20, "--seconds", 120, "--record", replay, "--json")
                .run()
                .expect(0)
                .json();
    }

    @Test
    void bothTeamsScore() {
        int[] kills = new int[Config.TEAMS];
        match.get("players")
                .forEach(player ->
                        kills[player.get("team").asInt()] += player.get("kills").asInt());

        assertThat(match.get("ticks").asInt()).isEqualTo(14_400);
        assertThat(match.get("players")).hasSize(20);
        assertThat(Math.min(kills[0], kills[1])).isGreaterThan(5);
    }

    @Test
    void anotherJdkGivesTheSameHash() {
        Assumptions.assumeTrue(Jar.otherJava().isPresent(), "SIROCCO_OTHER_JAVA names no second JDK");

        assertThat(hashOf(simulate(7, 120).onOtherJava())).isEqualTo(match.get("hash"));
    }

    @Test
    void aTurkishLocaleGivesTheSameHash() {
        assertThat(hashOf(simulate(7, 120).inTurkish())).isEqualTo(match.get("hash"));
    }

    @Test
    void theInterpreterGivesTheSameHashThroughTheFirstFights() {
        assertThat(hashOf(simulate(7, 20).with("-Xint")))
                .isEqualTo(hashOf(Jar.tools("verify", replay, "--until", 2_400, "--json")));
    }

    @Test
    @Tag("soak")
    void theInterpreterGivesTheSameHashToTheEnd() {
        assertThat(hashOf(simulate(7, 120).with("-Xint"))).isEqualTo(match.get("hash"));
    }

    @Test
    void anotherSeedGivesAnotherMatch() {
        JsonNode other = simulate(8, 120).run().expect(0).json();

        assertThat(other.get("hash")).isNotEqualTo(match.get("hash"));
        assertThat(other.get("players")).isNotEqualTo(match.get("players"));
    }

    @Test
    void verifyReproducesTheWholeSummary() {
        assertThat((Object)
                        Jar.tools("verify", replay, "--json").run().expect(0).json())
                .isEqualTo(match);
    }

    @Test
    void verifyNamesTheTickWhereAReplayBreaksOff() throws IOException {
        byte[] whole = Files.readAllBytes(replay);
        Path half = Files.write(folder.resolve("half.replay"), Arrays.copyOf(whole, whole.length / 2));

        Outcome outcome = Jar.tools("verify", half, "--json").run().expect(1);

        assertThat(outcome.json().get("ticks").asInt()).isBetween(1_000, 13_000);
        assertThat(outcome.err()).containsPattern("tick \\d+");
    }

    private static Jar simulate(int seed, int seconds) {
        return Jar.tools("simulate", "--seed", seed, "--bots", 20, "--seconds", seconds, "--json");
    }

    private static JsonNode hashOf(Jar call) {
        return call.run().expect(0).json().get("hash");
    }
}
