package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.app.wiring.Simulations;
import sirocco.baseline.process.Jar;
import sirocco.core.config.Config;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.level.Brush;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.tools.review.Audit;

class ReviewTest {
    private static final Simulations SIMULATIONS = new Simulations();
    private static final MatchResources ARENA = SIMULATIONS.arena(null);
    private static final int CHEAT = 3;

    @Test
    void anAimBotIsFlagged() {
        Audit audit = audit(1, 300, Difficulty.NORMAL, ReviewTest::snapToAnyoneInSight);

        assertThat(audit.flags()).containsOnlyKeys("Player " + CHEAT);
        assertThat(audit.flags().get("Player " + CHEAT)).contains("aim snaps");
    }

    @Test
    void aWallTrackerIsFlagged() {
        Audit audit = audit(2, 180, Difficulty.NORMAL, ReviewTest::followTheNearestThroughWalls);

        assertThat(audit.flags()).containsOnlyKeys("Player " + CHEAT);
        assertThat(audit.flags().get("Player " + CHEAT)).contains("wall tracking");
    }

    @Test
    void honestBotsAreNot() {
        assertThat(audit(3, 180, Difficulty.HARD, (simulation, input) -> input).flags())
                .isEmpty();
    }

    @Test
    @Tag("soak")
    void honestBotsAreNotOverTwentySeeds() {
        for (int seed = 1; seed <= 20; seed++) {
            assertThat(audit(seed, 300, Difficulty.values()[seed % 3], (simulation, input) -> input)
                            .flags())
                    .as("seed " + seed)
                    .isEmpty();
        }
    }

    @Test
    void thePageStandsAloneAndKeepsNamesAsText(@TempDir Path folder) throws IOException {
        Path replay = folder.resolve("match.replay");
        String name = "<script>\"&'</script>";
        Jar.game(
                        "host",
                        "--headless",
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        0,
                        "--seconds",
                        2,
                        "--name",
                        name,
                        "--home",
                        folder)
                .run()
                .expect(0);
        try (Stream<Path> replays = Files.list(folder.resolve("replays"))) {
            Files.move(
                    replays.filter(file -> file.toString().endsWith(".replay"))
                            .findFirst()
                            .orElseThrow(),
                    replay);
        }

        Jar.tools("review", replay, "--out", folder.resolve("review.html"))
                .run()
                .expect(0);

        assertThat(Files.readString(folder.resolve("review.html")))
                .contains("&lt;script&gt;&quot;&amp;&#39;", "Rejected inputs", "<polyline", "evidence, not verdicts")
                .doesNotContain("<script", "http:", "https:");
    }

    /** Twenty bots play, and one's input passes through the cheat. */
    private static Audit audit(
            long seed, int seconds, Difficulty difficulty, BiFunction<Simulation, Long, Long> cheat) {
        Simulation simulation = SIMULATIONS.withBots(new MatchSetup(
                seed,
                MatchRules.unlimited(seed % 2 == 1 ? Mode.FFA : Mode.TDM).withDifficulty(difficulty),
                ARENA.content(),
                ARENA.level()));
        Audit audit = new Audit(simulation);
        SealedTick tick = new SealedTick();
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            tick.commands.add(new Command.Join(slot, "Player " + slot, Command.Join.ANY_TEAM, true, Loadout.DEFAULT));
        }
        for (tick.number = 1; tick.number <= seconds * Config.TICK_RATE; tick.number++) {
            simulation.bus().ask(Topics.AI_INPUTS, tick);
            tick.inputs[CHEAT] = cheat.apply(simulation, tick.inputs[CHEAT]);
            simulation.advance(tick);
            audit.afterTick();
            tick.commands.clear();
        }
        return audit;
    }

    private static long snapToAnyoneInSight(Simulation simulation, long input) {
        return nearestEnemy(simulation, true)
                .map(enemy -> turn(
                        simulation, input, enemy, Angle.HALF, simulation.state().tick() % 8 < 6 ? Input.FIRE : 0))
                .orElse(input);
    }

    /** Turns no faster than a hand, and leaves the fighting to the honest bot. */
    private static long followTheNearestThroughWalls(Simulation simulation, long input) {
        return nearestEnemy(simulation, true).isPresent()
                ? input
                : nearestEnemy(simulation, false)
                        .map(enemy -> turn(simulation, input, enemy, Angle.degrees(3), 0))
                        .orElse(input);
    }

    private static Optional<Vec> nearestEnemy(Simulation simulation, boolean inSight) {
        PlayerRow self = simulation.state().player(CHEAT);
        Vec eye = self.eye(new Vec());
        Ray ray = new Ray();
        ray.mask = Brush.SIGHT;
        return simulation.state().players.stream()
                .filter(other -> other.alive() && other.team() != self.team())
                .map(other -> other.eye(new Vec()))
                .filter(head -> !inSight || !simulation.bus().ask(Topics.PHYSICS_RAY, ray.between(eye, head)).hit)
                .min(Comparator.comparingLong(eye::distanceSquared));
    }

    /** The walk keeps its way through the level while the look turns. */
    private static long turn(Simulation simulation, long input, Vec target, int limit, int buttons) {
        PlayerRow self = simulation.state().player(CHEAT);
        Vec way = new Vec().set(target).subtract(self.eye(new Vec()));
        int now = self.body.get(Body.YAW);
        int yaw = now
                + Fixed.clamp(
                        Angle.between(now, Angle.yawOf(way.x, way.z) - self.arms.get(Arms.RECOIL_YAW)), -limit, limit);
        int move = Input.move(input) == Input.STILL
                ? Input.STILL
                : Input.moveToward(Input.yaw(input) + Input.moveAngle(Input.move(input)) - yaw);
        return Input.of(
                yaw,
                Angle.pitchOf(way.x, way.y, way.z) - self.arms.get(Arms.RECOIL_PITCH),
                move,
                buttons,
                Input.NO_ACTION);
    }
}
