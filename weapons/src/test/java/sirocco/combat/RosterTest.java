package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.core.input.Command.Join.ANY_TEAM;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.body.BodyCapsule;
import sirocco.core.content.Tuning;
import sirocco.core.data.DataFiles;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.level.Surface;
import sirocco.core.match.Mode;
import sirocco.core.math.Angle;
import sirocco.core.state.Arms;
import sirocco.core.state.Score;

class RosterTest {
    private static final Tuning.Life LIFE = DataFiles.builtIn().tuning().life();

    private final FiringRange range = new FiringRange();

    @Test
    void theDeadReturnAfterTheWaitWithTheLoadoutThatTheyPicked() {
        Bout bout = range.spawn(0, 5000, 0).open();
        Fighter player = bout.shooter(FiringRange.RIFLE).shoot();
        bout.run(bout.content.tuning().life().refitTicks())
                .command(new Command.Equip(player.slot, new Loadout(FiringRange.SMG, 0, 40103, 999)))
                .buff(player, player, 2001)
                .run(1);
        assertThat(player.get(Arms.WEAPON)).isEqualTo(FiringRange.RIFLE);
        bout.kill(player, player);

        assertThat(bout.runUntil(player.row::alive)).isEqualTo(LIFE.respawnTicks());
        assertThat(player.north()).isEqualTo(-5000);
        assertThat(player.buffs()).isEmpty();
        assertThat(List.of(Arms.WEAPON, Arms.MAGAZINE, Arms.FIRST_SKILL, Arms.SECOND_SKILL))
                .extracting(field -> player.get(field))
                .containsExactly(FiringRange.SMG, 32, 40103, 40101);
    }

    @ParameterizedTest
    @CsvSource({"0, false, 100", "2500, false, 70", "0, true, 70"})
    void aNewLifeIsProtectedBrieflyUnlessItAttacks(int wait, boolean fires, int health) {
        Bout bout = range.spawn(0, 5000, 0).open();
        Fighter enemy = bout.enemy(3000, 0);
        Fighter player = bout.join(0, false, Loadout.DEFAULT);
        bout.run(1).runMillis(wait);
        player.tap(fires ? Input.FIRE : Input.JUMP);
        bout.hurt(enemy, player, 30).buff(enemy, player, 2001).run(1);

        assertThat(player.health()).isEqualTo(health);
        assertThat(player.buffs().isEmpty()).isEqualTo(health == 100);
    }

    @Test
    void aHiddenSpawnBeatsAFartherOneThatAnEnemySees() {
        range.wall(Surface.STONE, 500, 50).spawn(0, -1500, 0).spawn(0, 6000, 0).spawn(300, -700, 0);
        for (int seed = 0; seed < 10; seed++) {
            Bout bout = range.seed(seed).open();
            bout.enemy(0, 0);
            Fighter player = bout.join(0, false, Loadout.DEFAULT);
            bout.run(1);

            assertThat(player.north()).isEqualTo(1500);
        }
    }

    @Test
    void aSpawnThatAnEnemyIsAboutToSeeIsPassedOver() {
        range.block(Surface.STONE, -2000, 0, -550, 2000, 1500, -500)
                .block(Surface.STONE, -25, 0, -5000, 25, 1500, -550)
                .spawn(3000, -4000, 0)
                .spawn(-3000, -4000, 0);
        for (int way : new int[] {1, -1}) {
            for (int seed = 0; seed < 4; seed++) {
                Bout bout = range.seed(seed).open();
                Fighter enemy = bout.enemy(0, 0).place(0, 0, -400, way * Angle.QUARTER);
                enemy.move = Input.moveToward(0);
                enemy.hold(Input.SPRINT);
                Fighter player = bout.runMillis(700).join(0, false, Loadout.DEFAULT);
                bout.run(1);

                assertThat(player.east()).isEqualTo(-way * 3000);
            }
        }
    }

    @Test
    void withNoTeamsASpawnThatAnEnemyRunsTowardIsPassedOverThoughItStaysHidden() {
        range.rules(Mode.FFA, 30, 0, false)
                .block(Surface.STONE, -5000, 0, -550, 5000, 1500, -500)
                .spawn(2500, -1500, 0)
                .spawn(-2500, -1500, 0);
        for (int way : new int[] {1, -1}) {
            Bout bout = range.open();
            Fighter enemy = bout.enemy(0, 0).place(-way * 600, 0, 0, way * Angle.QUARTER);
            enemy.move = Input.moveToward(0);
            enemy.hold(Input.SPRINT);
            Fighter player = bout.runMillis(700).join(0, false, Loadout.DEFAULT);
            bout.run(1);

            assertThat(enemy.east() * way).isNegative();
            assertThat(player.east()).isEqualTo(-way * 2500);
        }
    }

    @Test
    void withNoTeamsAShelteredSpawnBeatsOneInTheOpen() {
        range.rules(Mode.FFA, 30, 0, false)
                .wall(Surface.STONE, 500, 50)
                .wall(Surface.STONE, 250, 50)
                .spawn(0, -400, 0)
                .spawn(6000, 6000, 0);
        for (int seed = 0; seed < 10; seed++) {
            Bout bout = range.seed(seed).open();
            Fighter player = bout.join(0, false, Loadout.DEFAULT);
            bout.run(1);

            assertThat(player.north()).isEqualTo(400);
        }
    }

    @Test
    void aHiddenSpawnWithinReachOfTheFightBeatsANearerAndAFartherOne() {
        range.wall(Surface.STONE, 500, 50).spawn(0, -2000, 0).spawn(0, -3600, 0).spawn(0, -5500, 0);
        for (int seed = 0; seed < 10; seed++) {
            Bout bout = range.seed(seed).open();
            bout.enemy(0, 0);
            Fighter player = bout.join(0, false, Loadout.DEFAULT);
            bout.run(1);

            assertThat(player.north()).isEqualTo(3600);
        }
    }

    @Test
    void neutralGroundBeatsAHomeSpawnWithAnEnemyRoundTheCorner() {
        Bout bout = range.wall(Surface.STONE, 500, 50)
                .spawn(0, -2000, 0)
                .spawn(0, -3600, -1)
                .open();
        bout.enemy(0, 0);
        Fighter player = bout.join(0, false, Loadout.DEFAULT);
        bout.run(1);

        assertThat(player.north()).isEqualTo(3600);
    }

    @Test
    void aTeamSpawnsAtHomeUntilTheEnemyOverrunsIt() {
        Bout bout = range.wall(Surface.STONE, 0, 50)
                .spawn(0, 5000, 0)
                .spawn(0, -5000, 1)
                .open();
        Fighter player = bout.join(0, false, Loadout.DEFAULT);
        bout.run(1);
        assertThat(player.north()).isEqualTo(-5000);

        bout.run(LIFE.protectionTicks());
        bout.kill(bout.enemy(300, -5000), player).runUntil(player.row::alive);
        assertThat(player.north()).isEqualTo(5000);
    }

    @Test
    void equallySafeSpawnsAreUsedEquallyOften() {
        range.spawn(0, 1000, 0).spawn(0, 2000, 0);
        for (int i = 1; i <= 10; i++) {
            range.spawn(0, -200 * i, 1);
        }
        int atFirst = 0;
        for (int seed = 0; seed < 60; seed++) {
            Bout bout = range.seed(seed).open();
            Fighter player = bout.join(0, false, Loadout.DEFAULT);
            bout.run(1);
            atFirst += player.north() == -1000 ? 1 : 0;
        }
        assertThat(atFirst).isBetween(18, 42);
    }

    @Test
    void nobodySpawnsInsideAnother() {
        Bout bout = range.spawn(0, 0, 0).open();
        Fighter first = bout.join(0, false, Loadout.DEFAULT);
        Fighter second = bout.join(0, false, Loadout.DEFAULT);
        bout.run(50);
        assertThat(second.row.alive()).isFalse();

        first.move = Input.FORWARD;
        bout.runUntil(second.row::alive);
        assertThat(first.north()).isGreaterThan(2 * FiringRange.toCm(BodyCapsule.RADIUS));
    }

    @Test
    void newcomersFillTheSmallerTeamAndPeopleAreSharedOut() {
        Bout bout = range.open();
        List<Fighter> players = Stream.of(false, true, false, true, true)
                .map(bot -> bout.join(ANY_TEAM, bot, Loadout.DEFAULT))
                .toList();
        bout.run(1);

        assertThat(players).extracting(player -> player.row.team()).containsExactly(0, 1, 1, 0, 0);
    }

    @Test
    void anUnevenMatchMovesABotAtItsNextSpawnButNotAPerson() {
        Bout bout = withSpawns();
        List<Fighter> players = Stream.of(false, true, true, true)
                .map(bot -> bout.join(ANY_TEAM, bot, Loadout.DEFAULT))
                .toList();
        bout.run(1).command(new Command.Leave(1)).command(new Command.Leave(3));
        Fighter person = players.get(0);
        Fighter bot = players.get(2);
        bout.kill(person, person).run(10).kill(bot, bot).runUntil(bot.row::alive);

        assertThat(List.of(person.row.team(), bot.row.team())).containsExactly(0, 1);
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 1"})
    void aSwitchOfTeamIsRefusedIfNoBotCanEvenItOut(boolean rivalIsBot, int team) {
        Bout bout = withSpawns();
        Fighter player = bout.join(ANY_TEAM, false, Loadout.DEFAULT);
        bout.join(ANY_TEAM, rivalIsBot, Loadout.DEFAULT);
        bout.run(1).command(new Command.SwitchTeam(player.slot, 1)).run(1);

        assertThat(player.row.team()).isEqualTo(team);
        assertThat(player.row.alive()).isEqualTo(team == 0);
        assertThat(player.get(Score.DEATHS)).isZero();
    }

    @Test
    void whoeverTakesALeaversSlotInheritsNoBurnOrAssist() {
        Bout bout = withSpawns();
        Fighter leaver = bout.shooter(FiringRange.RIFLE);
        Fighter victim = bout.enemy(0, 900);
        bout.hurt(leaver, victim, 95).buff(leaver, victim, 2004).run(1);
        bout.command(new Command.Leave(0))
                .command(new Command.Join(0, "Next", 0, false, Loadout.DEFAULT))
                .runMillis(2000);

        assertThat(victim.health()).isZero();
        assertThat(leaver.row.name()).isEqualTo("Next");
        assertThat(leaver.get(Score.POINTS)).isZero();
    }

    @Test
    void commandsThatCannotApplyChangeNothing() {
        Bout plain = withSpawns();
        Bout pestered = range.open();
        plain.shooter(FiringRange.RIFLE);
        pestered.shooter(FiringRange.RIFLE);
        Stream.of(
                        new Command.Join(0, "Twin", 1, true, Loadout.DEFAULT),
                        new Command.Join(20, "Extra", 0, false, Loadout.DEFAULT),
                        new Command.Leave(5),
                        new Command.Leave(-1),
                        new Command.SwitchTeam(0, 7),
                        new Command.ViewLag(0, -9),
                        new Command.Place(3, 0, 0, 0, 0))
                .forEach(pestered::command);

        assertThat(pestered.run(1).state.firstDifference(plain.run(1).state)).isEmpty();
    }

    private Bout withSpawns() {
        for (int i = 0; i < 4; i++) {
            range.spawn(200 * i, 5000, 0).spawn(200 * i, -5000, 1);
        }
        return range.open();
    }
}
