package sirocco.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.ai.BotYard.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.config.Config;
import sirocco.core.content.Tuning;
import sirocco.core.data.DataFiles;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Body;
import sirocco.core.state.Grenade;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;

class PerceptionTest {
    /** Divides the yard in two, from west to east. */
    private static final Brush WALL = box(-2500, 0, -50, 2500, 600, 0);

    /** A bot at its south end can only set out northward. */
    private static final Level CORRIDOR =
            level(box(-200, 0, -2000, -150, 600, 2500), box(150, 0, -2000, 200, 600, 2500));

    @Test
    void aBotActsTheSameWhereverAnUnseenSilentEnemyStands() {
        long[] inputs = inputsWithEnemyAt(0, -90, 3600);

        assertThat(inputsWithEnemyAt(-2000, -2000, 3600)).isEqualTo(inputs);
        assertThat(inputsWithEnemyAt(1500, -600, 3600)).isEqualTo(inputs);
        assertThat(inputsWithEnemyAt(0, 1500, 3600)).isNotEqualTo(inputs);
    }

    @Test
    void someoneBehindItsBackIsNotNoticed() {
        BotYard yard = new BotYard(Difficulty.HARD);
        PlayerRow bot = yard.bot(0, 0, 0, 0);
        PlayerRow enemy = yard.dummy(1, 0, 300, 0);
        for (int tick = 0; tick < 600; tick++) {
            yard.step();
            Vec behind = new Vec()
                    .look(bot.body.get(Body.YAW), 0)
                    .scale(-Fixed.of(3))
                    .add(bot.position(new Vec()));
            yard.tick.commands.add(new Command.Place(enemy.slot, behind.x, 0, behind.z, 0));

            assertThat(yard.planOf(bot).target).isEqualTo(Config.NOBODY);
        }
    }

    @Test
    void farAndCrouchedEnemiesTakeLongerToNotice() {
        double near = secondsToNotice(500, 0);
        double far = secondsToNotice(4000, 0);

        assertThat(near).isBetween(0.2, 0.6);
        assertThat(far).isGreaterThan(1.5 * near);
        assertThat(secondsToNotice(4000, Input.CROUCH)).isGreaterThan(far).isLessThan(5);
    }

    @Test
    void smokeHidesAnEnemy() {
        BotYard yard = corridor();
        PlayerRow bot = yard.bot(0, 0, 2300, 0);
        PlayerRow enemy = yard.dummy(1, 0, -1000, 180);
        yard.step();
        Tuning.Smoke smoke = CONTENT.tuning().smoke();
        yard.grenade(Grenade.CLOUD, enemy, at(0, 100, 0), smoke.ticks() - smoke.growTicks());

        assertThat(yard.secondsUntil(() -> yard.planOf(bot).target == enemy.slot, 2.5))
                .isInfinite();
    }

    @ParameterizedTest
    @CsvSource({"CLEAR, 3300, true", "RAIN, 3300, true", "DUST, 3300, false", "DUST, 1200, true"})
    void dustHidesAnEnemyBeyondTheVisibilityInTheData(
            WeatherKind weather, int distance, boolean seen, @TempDir Path data) throws IOException {
        Files.writeString(data.resolve("dust.json"), "{\"format\": 2, \"tuning\": {\"dust_visibility\": 1500}}");
        MatchRules rules = MatchRules.unlimited(Mode.TDM).withWeather(Optional.of(weather));
        BotYard yard =
                new BotYard(new MatchSetup(1, rules, DataFiles.load(data), CORRIDOR), BotOptions.of(Difficulty.NORMAL));
        PlayerRow bot = yard.bot(0, 0, 2300, 0);
        PlayerRow enemy = yard.dummy(1, 0, 2300 - distance, 180);

        assertThat(yard.secondsUntil(() -> yard.planOf(bot).target == enemy.slot, 2) < 2)
                .isEqualTo(seen);
    }

    @Test
    void aShotBehindAWallIsPlacedRoughlyAndThenForgotten() {
        BotYard yard = new BotYard(Difficulty.NORMAL, WALL);
        PlayerRow bot = yard.bot(0, 0, 1500, 180);
        PlayerRow enemy = yard.dummy(1, 0, -1500, 90);
        yard.fire(enemy, true);

        assertThat(yard.secondsUntil(() -> yard.planOf(bot).target == enemy.slot, 1))
                .isLessThan(1);
        int error =
                yard.planOf(bot).believedAt.subtract(enemy.position(new Vec())).length();
        assertThat(error).isBetween(Fixed.centimetres(5), Fixed.of(4));

        yard.fire(enemy, false);
        assertThat(yard.secondsUntil(() -> yard.planOf(bot).target == Config.NOBODY, 20))
                .isBetween(7.0, 9.0);
    }

    @ParameterizedTest
    @CsvSource({"4, true", "8, false"})
    void aSprintIsHeardAndACrouchIsNot(int buttons, boolean heard) {
        BotYard yard = new BotYard(Difficulty.HARD, WALL);
        PlayerRow bot = yard.bot(0, 0, 100, 180);
        PlayerRow enemy = yard.dummy(1, 0, -100, 90);
        yard.tick.inputs[enemy.slot] = Input.of(Angle.QUARTER, 0, Input.FORWARD, buttons, Input.NO_ACTION);

        assertThat(yard.secondsUntil(() -> yard.planOf(bot).target == enemy.slot, 2) < 2)
                .isEqualTo(heard);
    }

    @Test
    void aTeamMateCallsOutWhatItSees() {
        BotYard yard = new BotYard(Difficulty.NORMAL, WALL);
        PlayerRow listener = yard.bot(0, 0, 500, 180);
        PlayerRow spotter = yard.bot(0, 0, -300, 0);
        PlayerRow enemy = yard.dummy(1, 0, -2000, 180);
        yard.step();
        enemy.vitals.set(Vitals.PROTECTED_UNTIL, 10_000);
        double noticed = yard.secondsUntil(() -> yard.planOf(spotter).target == enemy.slot, 5);

        assertThat(noticed).isLessThan(5);
        assertThat(yard.secondsUntil(() -> yard.planOf(listener).target == enemy.slot, 5))
                .isBetween(1.0, 1.5);
    }

    private static long[] inputsWithEnemyAt(int x, int z, int ticks) {
        BotYard yard = new BotYard(Difficulty.HARD, WALL);
        PlayerRow bot = yard.bot(0, 0, 100, 180);
        yard.dummy(1, x, z, 0);
        return LongStream.range(0, ticks)
                .map(tick -> {
                    yard.step();
                    return bot.input();
                })
                .toArray();
    }

    private static double secondsToNotice(int distance, int buttons) {
        BotYard yard = corridor();
        PlayerRow bot = yard.bot(0, 0, 2300, 0);
        PlayerRow enemy = yard.dummy(1, 0, 2300 - distance, 180);
        yard.tick.inputs[enemy.slot] = Input.of(Angle.HALF, 0, Input.STILL, buttons, Input.NO_ACTION);
        return yard.secondsUntil(() -> yard.planOf(bot).target == enemy.slot, 5);
    }

    private static BotYard corridor() {
        return new BotYard(setup(1, CORRIDOR), BotOptions.of(Difficulty.NORMAL));
    }
}
