package sirocco.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.ai.BotYard.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.ai.bot.BotKit;
import sirocco.core.config.Config;
import sirocco.core.data.DataFiles;
import sirocco.core.event.Cause;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.level.Level;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Drop;
import sirocco.core.state.Grenade;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

class FightingTest {

    /** A street 6 m wide, in which two who face each other are bound to meet. */
    private static final Level STREET = level(box(-350, 0, -2000, -300, 600, 2500), box(300, 0, -2000, 350, 600, 2500));

    @ParameterizedTest
    @CsvSource({"EASY, 170, 0.9", "NORMAL, 300, 0.5", "HARD, 460, 0.3", "VETERAN, 640, 0.2"})
    void aimNeverSnapsAndNoShotComesBeforeAHumanReaction(Difficulty difficulty, int degreesASecond, double reaction) {
        BotYard yard = duelYard(1, difficulty);
        PlayerRow bot = yard.bot(0, 0, 2300, 25);
        PlayerRow enemy = yard.dummy(1, 0, 1000, 180);
        assertThat(yard.secondsUntil(() -> bot.score.is(Score.SHOTS), 5)).isBetween(reaction, 5.0);

        int turn = 0;
        for (int tick = 0; tick < 2400; tick++) {
            int yaw = bot.body.get(Body.YAW);
            yard.step();
            int last = turn;
            turn = Angle.between(yaw, bot.body.get(Body.YAW));
            int limit = Angle.degrees(degreesASecond) / Config.TICK_RATE;
            assertThat(Math.abs(turn)).isLessThanOrEqualTo(limit);
            assertThat(tick == 0 ? 0 : Math.abs(turn - last)).isLessThanOrEqualTo(limit / 5);
        }
        assertThat(enemy.score.get(Score.DEATHS)).isPositive();
    }

    @Test
    void aNewcomerBeatsEasyBotsAndLosesToHardOnes() {
        assertThat(newcomersWins(Difficulty.EASY)).isGreaterThanOrEqualTo(28);
        assertThat(newcomersWins(Difficulty.HARD)).isLessThanOrEqualTo(8);
    }

    @Test
    void aSkillThatOnlyDataDescribesIsCastWhenItWouldHit(@TempDir Path data) throws IOException {
        Files.writeString(data.resolve("flare.json"), """
                { "skill_id": 777, "cast": { "type": "point", "range": 1500, "cd": 60000 },
                  "phases": [ { "type": "windup", "duration": 400 },
                              { "type": "hit", "shape": "sphere", "radius": 250, "damage": [5, 5] } ] }
                """);
        MatchSetup setup = new MatchSetup(1, MatchRules.unlimited(Mode.TDM), DataFiles.load(data), STREET);
        BotYard yard = new BotYard(setup, new BotOptions(Difficulty.HARD, Difficulty.HARD, new BotKit(777, 0, false)));
        yard.add(true, 0, Loadout.DEFAULT, at(0, 0, 2300), 0);
        PlayerRow enemy = yard.dummy(1, 0, 1300, 180);
        List<Integer> sources = new ArrayList<>();
        yard.bus.on(Topics.DAMAGE_DEALT, damage -> sources.add(damage.cause == Cause.SKILL ? damage.source : 0));

        assertThat(yard.secondsUntil(() -> healed(enemy) && sources.contains(777), 5))
                .isLessThan(5);
    }

    @Test
    void aBotRunsFromAGrenade() {
        BotYard yard = new BotYard(Difficulty.NORMAL, box(-2500, 0, -1050, 2500, 600, -1000));
        PlayerRow bot = yard.bot(0, 0, 1000, 0);
        PlayerRow enemy = yard.dummy(1, 0, -2000, 0);
        yard.step();
        yard.grenade(Grenade.FRAG, enemy, at(0, 5, 800), Config.ticks(2200));

        assertThat(yard.secondsUntil(() -> yard.planOf(bot).choice.equals("dodge"), 1))
                .isLessThan(0.6);
        assertThat(yard.secondsUntil(() -> bot.vitals.get(Vitals.HEALTH) < 90, 3))
                .isInfinite();
    }

    @Test
    void aCamperBehindAWallGetsAGrenade() {
        BotYard yard = new BotYard(Difficulty.HARD, box(-2500, 0, -20, 2500, 230, 0));
        yard.bot(0, 0, 900, 0);
        PlayerRow camper = yard.dummy(1, 0, -400, 90);
        yard.fire(camper, true);

        assertThat(yard.secondsUntil(() -> camper.vitals.get(Vitals.HEALTH) < 100, 25))
                .isLessThan(25);
    }

    @Test
    void aBotFetchesArmourThatItSees() {
        BotYard yard = duelYard(1, Difficulty.NORMAL);
        PlayerRow bot = yard.bot(0, 0, 2300, 0);
        yard.step();
        Row<Drop> drop = yard.state.drops.get(0);
        drop.set(Drop.KIND, Drop.ARMOUR);
        drop.write(Drop.X, at(-250, 0, 1500));
        drop.set(Drop.ENDS_AT, 10_000);

        assertThat(yard.secondsUntil(() -> bot.vitals.is(Vitals.ARMOUR), 5)).isLessThan(5);
    }

    @Test
    void aShotgunIsSwappedForThePistolAtLongRange() {
        BotYard yard = duelYard(1, Difficulty.NORMAL);
        PlayerRow bot = yard.add(true, 0, new Loadout(1004, 1003, 0, 0), at(0, 0, 2300), 0);
        yard.dummy(1, 0, -1200, 180);

        assertThat(yard.secondsUntil(() -> bot.arms.get(Arms.WEAPON) == 1003, 4))
                .isLessThan(4);
    }

    @Test
    void aHurtBotFallsBackOutOfSight() {
        BotYard yard =
                new BotYard(Difficulty.HARD, box(-300, 0, 1000, -100, 250, 1050), box(100, 0, 1000, 300, 250, 1050));
        PlayerRow bot = yard.bot(0, 0, 600, 0);
        PlayerRow enemy = yard.dummy(1, 0, -800, 180);
        yard.fire(enemy, true);
        assertThat(yard.secondsUntil(
                        () -> yard.planOf(bot).choice.equals("engage")
                                || yard.planOf(bot).choice.equals("cover"),
                        2))
                .isFinite();
        bot.vitals.set(Vitals.HEALTH, 15);
        Ray sight = new Ray();

        assertThat(yard.secondsUntil(() -> yard.planOf(bot).choice.equals("fall back"), 2))
                .isLessThan(2);
        assertThat(yard.secondsUntil(
                        () -> healed(enemy)
                                && yard.bus.ask(
                                                Topics.PHYSICS_RAY,
                                                sight.between(bot.eye(new Vec()), enemy.eye(new Vec())))
                                        .hit,
                        4))
                .isLessThan(4);
    }

    /** Temperament weights each bot's tactics, so a few stay with the cover that they are making for. */
    @Test
    void mostBotsThatRunLowChooseToReloadAndDoItOutOfSight() {
        Level gateway = level(box(-2500, 0, 2150, -100, 250, 2200), box(100, 0, 2150, 2500, 250, 2200));
        int choseToReload = 0;
        for (int seed = 1; seed <= 20; seed++) {
            BotYard yard = new BotYard(setup(seed, gateway), BotOptions.of(Difficulty.HARD));
            PlayerRow bot = yard.bot(0, 0, 2450, 0);
            PlayerRow enemy = yard.dummy(1, 0, -500, 180);
            BooleanSupplier choosesToReload =
                    () -> healed(enemy) && yard.planOf(bot).choice.equals("reload");
            assertThat(yard.secondsUntil(() -> yard.planOf(bot).target == enemy.slot, 2))
                    .isLessThan(2);
            assertThat(choosesToReload.getAsBoolean())
                    .as("with a full magazine")
                    .isFalse();

            bot.arms.set(Arms.MAGAZINE, 2);

            choseToReload += yard.secondsUntil(choosesToReload, 1) < 1 ? 1 : 0;
            assertThat(yard.secondsUntil(() -> healed(enemy) && bot.arms.get(Arms.MAGAZINE) > 20, 5))
                    .isLessThan(5);
            assertThat(yard.bus.ask(Topics.PHYSICS_RAY, new Ray().between(bot.eye(new Vec()), enemy.eye(new Vec())))
                            .hit)
                    .as("hidden, with seed %d", seed)
                    .isTrue();
        }
        assertThat(choseToReload).isGreaterThanOrEqualTo(14);
    }

    @Test
    void aBotWithAnEmptyGunReloadsOutOfSight() {
        BotYard yard =
                new BotYard(Difficulty.HARD, box(-2500, 0, 2150, -100, 250, 2200), box(100, 0, 2150, 2500, 250, 2200));
        PlayerRow bot = yard.bot(0, 0, 2450, 0);
        PlayerRow enemy = yard.dummy(1, 0, -500, 180);
        assertThat(yard.secondsUntil(() -> yard.planOf(bot).target == enemy.slot, 2))
                .isLessThan(2);
        bot.arms.set(Arms.MAGAZINE, 0);
        Ray sight = new Ray();
        BooleanSupplier reloadingUnseen = () -> Activity.of(bot) == Activity.RELOAD_EMPTY
                && yard.bus.ask(Topics.PHYSICS_RAY, sight.between(bot.eye(new Vec()), enemy.eye(new Vec()))).hit;

        assertThat(yard.secondsUntil(reloadingUnseen, 2)).isLessThan(2);
    }

    @Test
    void aBotKeepsFiringAtWhereAnEnemyVanished() {
        BotYard yard = duelYard(1, Difficulty.HARD);
        PlayerRow bot = yard.bot(0, 0, 2300, 0);
        PlayerRow enemy = yard.dummy(1, 0, -1500, 180);
        yard.secondsUntil(() -> bot.score.is(Score.SHOTS), 3);
        yard.tick.commands.add(new Command.Place(enemy.slot, Fixed.of(10), 0, 0, 0));

        assertThat(yard.secondsUntil(() -> yard.planOf(bot).choice.equals("suppress"), 1.5))
                .isLessThan(1.5);
        int shots = bot.score.get(Score.SHOTS);
        assertThat(yard.secondsUntil(() -> bot.score.get(Score.SHOTS) > shots + 2, 1.5))
                .isLessThan(1.5);
    }

    private static boolean healed(PlayerRow dummy) {
        dummy.vitals.set(Vitals.HEALTH, DataFiles.builtIn().tuning().life().health());
        return true;
    }

    private static BotYard duelYard(int seed, Difficulty difficulty) {
        return new BotYard(setup(seed, STREET), BotOptions.of(difficulty));
    }

    /**
     * Of forty duels at 12 to 24 m. The newcomer stands in the open, opens fire after a second, aims where the bot was a
     * quarter of a second ago, wobbles by up to two degrees, and does nothing about recoil but let go of the trigger.
     */
    private static long newcomersWins(Difficulty difficulty) {
        return IntStream.rangeClosed(1, 40)
                .filter(seed -> {
                    BotYard yard = duelYard(seed, difficulty);
                    PlayerRow bot = yard.bot(0, 0, 2300, 0);
                    PlayerRow newcomer = yard.dummy(1, 0, 1100 - 30 * seed, 180);
                    Xoshiro random = new Xoshiro(seed);
                    Deque<Vec> seen = new ArrayDeque<>();
                    int wobble = 0;
                    yard.step();
                    for (int tick = 0; tick < 2400 && bot.alive() && newcomer.alive(); tick++) {
                        seen.add(bot.eye(new Vec()).subtract(at(0, 45, 0)));
                        Vec to = new Vec().set(seen.size() > 30 ? seen.remove() : seen.element());
                        to.subtract(newcomer.eye(new Vec()));
                        wobble = tick % 30 == 0 ? random.nextInt(-Angle.degrees(2), Angle.degrees(2)) : wobble;
                        int buttons = Input.AIM | (tick > 120 && tick % 80 < 45 ? Input.FIRE : 0);
                        yard.tick.inputs[newcomer.slot] = Input.of(
                                Angle.yawOf(to.x, to.z) + wobble,
                                Angle.pitchOf(to.x, to.y, to.z),
                                Input.STILL,
                                buttons,
                                0);
                        yard.step();
                    }
                    return newcomer.alive() && !bot.alive();
                })
                .count();
    }
}
