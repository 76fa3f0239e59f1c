package sirocco.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.ai.BotYard.at;
import static sirocco.ai.BotYard.box;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.ai.bot.BotKit;
import sirocco.core.content.Weapon;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.match.Difficulty;
import sirocco.core.state.Arms;
import sirocco.core.state.DroppedGun;
import sirocco.core.state.Grenade;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

/** Bots with the fire modes, rockets, attachments, flashbangs and dropped guns. */
class GunneryTest {
    private static final int BATTLE_RIFLE = 1007;
    private static final int LAUNCHER = 1012;
    private static final int SUPPRESSOR = 201;

    static List<Integer> guns() {
        return BotYard.CONTENT.weapons().stream().map(Weapon::id).toList();
    }

    @ParameterizedTest
    @MethodSource("guns")
    void aBotThatIsHeldToAGunKillsWithItAndFiresNoOther(int weapon) {
        BotYard yard = yard(new BotKit(40101, weapon, true));
        yard.add(true, 0, Loadout.DEFAULT, at(0, 0, 500), 0);
        PlayerRow enemy = yard.dummy(1, 0, -500, 180);
        List<Integer> fired = new ArrayList<>();
        yard.bus.on(Topics.WEAPON_FIRE, shot -> fired.add(shot.weapon));

        assertThat(yard.secondsUntil(() -> !enemy.alive(), 8)).isLessThan(8);
        assertThat(fired).containsOnly(weapon);
    }

    @Test
    void aBotDrawsItsSidearmRatherThanFireARocketAtItsOwnFeet() {
        BotYard yard = yard(BotKit.FREE);
        PlayerRow bot = yard.add(true, 0, new Loadout(LAUNCHER, 0, 40101, 40102), at(0, 0, 300), 0);
        PlayerRow enemy = yard.dummy(1, 0, 0, 180);

        assertThat(yard.secondsUntil(() -> !enemy.alive(), 5)).isLessThan(5);
        assertThat(bot.arms.get(Arms.STOWED_WEAPON)).isEqualTo(LAUNCHER);
        assertThat(bot.arms.get(Arms.STOWED_MAGAZINE)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"1000, AUTO", "4500, SINGLE"})
    void aBotPicksItsFireModeByTheRange(int range, Weapon.FireMode mode) {
        BotYard yard = yard(BotKit.DUEL);
        PlayerRow bot = yard.add(true, 0, new Loadout(BATTLE_RIFLE, 0, 0, 0), at(0, 0, 2300), 0);
        yard.dummy(1, 0, 2300 - range, 180);

        assertThat(yard.secondsUntil(() -> bot.score.is(Score.SHOTS), 4)).isLessThan(4);
        assertThat(BotYard.CONTENT.weapon(BATTLE_RIFLE).mode(bot.arms.get(Arms.SELECTOR)))
                .isEqualTo(mode);
    }

    @Test
    void aBotThatIsCaughtReloadingAnEmptyGunDrawsItsSidearm() {
        BotYard yard = yard(BotKit.FREE);
        PlayerRow bot = yard.add(true, 0, new Loadout(LAUNCHER, 0, 40101, 40102), at(0, 0, 1500), 0);
        yard.dummy(1, 0, 0, 180);
        yard.step();
        bot.arms.set(Arms.MAGAZINE, 0);

        assertThat(yard.secondsUntil(() -> bot.score.is(Score.SHOTS), 2)).isLessThan(2);
        assertThat(bot.arms.get(Arms.STOWED_WEAPON)).isEqualTo(LAUNCHER);
    }

    @Test
    void aBlindedBotSeesNobodyUntilTheGlareHasHalfGone() {
        BotYard yard = yard(BotKit.DUEL);
        PlayerRow bot = yard.bot(0, 0, 500, 0);
        PlayerRow enemy = yard.dummy(1, 0, -500, 0);
        yard.step();
        yard.grenade(Grenade.FLASHBANG, enemy, at(0, 100, 200), 1);

        assertThat(yard.secondsUntil(() -> bot.score.is(Score.SHOTS), 3.7)).isInfinite();
        yard.tick.commands.add(new Command.Place(enemy.slot, 0, 0, 0, 0));
        yard.fire(enemy, true);
        assertThat(yard.secondsUntil(() -> bot.score.is(Score.SHOTS), 2)).isLessThan(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSuppressedShotIsNotHeardAtThirtyMetres(boolean suppressed) {
        BotYard yard = yard(BotKit.DUEL);
        PlayerRow bot = yard.bot(0, 0, -1000, 0);
        Loadout loadout = new Loadout(1001, 0, 0, 0, suppressed ? List.of(SUPPRESSOR) : List.of(), List.of());
        PlayerRow enemy = yard.add(false, 1, loadout, at(0, 0, 2000), 90);
        yard.fire(enemy, true);

        assertThat(yard.secondsUntil(() -> yard.planOf(bot).target == enemy.slot, 0.5) < 1)
                .isEqualTo(!suppressed);
    }

    @Test
    void aBotWithNoFragsFlashesSomeoneWhoStaysBehindAWall() {
        BotYard yard = new BotYard(Difficulty.HARD, box(-2500, 0, -50, 2500, 250, 0));
        PlayerRow bot = yard.bot(0, 0, 1000, 0);
        PlayerRow enemy = yard.dummy(1, 0, -600, 90);
        yard.step();
        bot.arms.set(Arms.FRAGS, 0);
        yard.fire(enemy, true);

        assertThat(yard.secondsUntil(() -> enemy.vitals.is(Vitals.BLIND_UNTIL), 12))
                .isLessThan(12);
        assertThat(bot.vitals.is(Vitals.BLIND_UNTIL)).isFalse();
    }

    @Test
    void aBotThatIsRunningOutFetchesAGun() {
        BotYard yard = yard(BotKit.FREE);
        PlayerRow bot = yard.bot(0, 0, 1000, 0);
        yard.step();
        bot.arms.set(Arms.RESERVE, 0);
        Row<DroppedGun> dropped = yard.state.droppedGuns.get(0);
        dropped.set(DroppedGun.WEAPON, BATTLE_RIFLE);
        dropped.set(DroppedGun.RESERVE, 40);
        dropped.write(DroppedGun.X, at(0, 0, 300));

        assertThat(yard.secondsUntil(() -> bot.arms.get(Arms.WEAPON) == BATTLE_RIFLE, 5))
                .isLessThan(5);
    }

    @Test
    void bothTeamsAreDealtEveryGunAndTheSameAttachments() {
        BotYard yard = yard(BotKit.FREE);
        for (int slot = 0; slot < 20; slot++) {
            yard.add(true, slot % 2, Loadout.DEFAULT, at(200 * slot - 2000, 0, 0), 0);
        }
        yard.step();

        assertThat(carried(yard, 0))
                .isEqualTo(carried(yard, 1))
                .anyMatch(gun -> !BotYard.CONTENT.attachmentsOn(gun).isEmpty());
        assertThat(carried(yard, 0))
                .extracting(gun -> BotYard.CONTENT.weapon(gun).id())
                .containsAll(guns());
    }

    private static List<Integer> carried(BotYard yard, int team) {
        return yard.state.players.stream()
                .filter(player -> player.present() && player.team() == team)
                .flatMap(player -> Stream.of(player.arms.get(Arms.WEAPON), player.arms.get(Arms.STOWED_WEAPON)))
                .toList();
    }

    private static BotYard yard(BotKit kit) {
        return new BotYard(BotYard.setup(1, BotYard.level()), new BotOptions(Difficulty.HARD, Difficulty.HARD, kit));
    }
}
