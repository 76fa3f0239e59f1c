package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sirocco.app.wiring.Simulations;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Outcome;
import sirocco.baseline.process.Running;
import sirocco.baseline.process.VirtualScreen;
import sirocco.core.input.Input;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.Replay;
import sirocco.net.replay.Rerun;
import sirocco.render.image.Png;

/** The packaged game in a real window, with real key and mouse events. */
@EnabledOnOs(OS.LINUX)
@Tag("display")
class RealWindowTest {
    @TempDir
    static Path home;

    @Test
    void thePlayerMovesTurnsAndFiresAndSigtermEndsItCleanly(@TempDir Path elsewhere) throws Exception {
        Path picture = elsewhere.resolve("last frame.png");
        Outcome outcome;
        try (VirtualScreen screen = new VirtualScreen(480, 270);
                Running game = game(screen, "play", "--name", "Ada", "--bots", 1, "--seed", 3, "--screenshot", picture)
                        .onOtherJava()
                        .inTurkish()
                        .from(elsewhere)
                        .start()) {
            game.awaitLog("In the match");
            screen.act("mousemove 240 135 sleep 1 keydown w sleep 2 keyup w");
            screen.act("mousemove_relative 40 0 sleep 0.3 ".repeat(5) + "mousedown 1 sleep 1.5 mouseup 1 sleep 1");
            outcome = game.terminate().finish().expect(0);
        }

        JsonNode player = outcome.json().at("/players/0");
        assertThat(player.get("name").asText()).isEqualTo("Ada");
        assertThat(player.get("distance_m").asDouble()).isGreaterThan(2);
        assertThat(player.get("shots").asInt()).isGreaterThan(2);
        assertThat(yawsIn(Path.of(outcome.json().get("replay").asText()))).hasSizeGreaterThan(3);
        assertThat(outcome.err()).as("The JDK's own warnings").doesNotContain("WARNING:");
        assertThat(IntStream.of(Png.read(picture).pixels()).distinct().count()).isGreaterThan(2_000);
    }

    /** The site lies straight ahead. The keys stay down, so that a slow screen only delays the plant. */
    @Test
    void aMatchOfSearchAndDestroyIsPlayedToItsEndByKeysAndMouse(@TempDir Path data) throws Exception {
        Files.writeString(data.resolve("quick.json"), """
                { "format": 2, "mode_id": "snd", "score_limit": 1, "countdown": 500, "bomb": { "round": 60000, "plant": 300, "fuse": 2000 } }""");
        Path court = Path.of("src/test/resources/modes/court.json").toAbsolutePath();
        Outcome outcome;
        try (VirtualScreen screen = new VirtualScreen(480, 270);
                Running game = game(screen, "play", "--mode", "snd", "--bots", 0, "--map", court, "--data", data)
                        .start()) {
            game.awaitLog("In the match");
            screen.act("mousemove 240 135 keydown w mousedown 1 keydown h");
            game.awaitLog("The match is over");
            outcome = game.terminate().finish().expect(0);
        }

        JsonNode match = outcome.json();
        assertThat(match.get("winner").asInt(-1)).isZero();
        assertThat(match.get("rounds").asInt()).isOne();
        assertThat(match.at("/players/0/points").asInt()).as("for the plant").isEqualTo(300);
        assertThat(match.at("/players/0/shots").asInt()).isPositive();
        Jar.tools("verify", match.get("replay").asText()).run().expect(0);
    }

    @Test
    void twoCopiesShareOneHome() throws Exception {
        try (VirtualScreen screen = new VirtualScreen(480, 270);
                Running first = game(screen, "play", "--bots", 1, "--seed", 5, "--seconds", 2)
                        .start();
                Running second = game(screen, "demo", "--bots", 2, "--seed", 5, "--seconds", 2)
                        .start()) {
            List<String> replays = Stream.of(first, second)
                    .map(game -> game.finish().expect(0).json().get("replay").asText())
                    .toList();

            assertThat(replays)
                    .doesNotHaveDuplicates()
                    .allSatisfy(replay -> Jar.tools("verify", replay).run().expect(0));
        }
    }

    @Test
    void aDriverThatIsTooOldIsNamed() throws Exception {
        try (VirtualScreen screen = new VirtualScreen(480, 270)) {
            Outcome outcome = game(screen, "play")
                    .setting("MESA_GL_VERSION_OVERRIDE", "3.3")
                    .run()
                    .expect(1);

            assertThat(outcome.err()).contains("OpenGL 4.1", "driver");
        }
    }

    private static Jar game(VirtualScreen screen, Object... arguments) {
        Stream<Object> always = Stream.of("--home", home, "--preset", "low", "--size", "480x270", "--json");
        return Jar.game(Stream.concat(Stream.of(arguments), always).toArray()).setting("DISPLAY", screen.display());
    }

    private static Set<Integer> yawsIn(Path replay) {
        MatchResources arena = new Simulations().arena(null);
        Rerun rerun = new Rerun(Replay.read(replay, arena), arena.simulations());
        Set<Integer> yaws = new TreeSet<>();
        while (rerun.step()) {
            yaws.add(Input.yaw(rerun.tick().inputs[0]));
        }
        assertThat(rerun.fault()).isEmpty();
        return yaws;
    }
}
