package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.combat.FiringRange.RIFLE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.content.Tuning;
import sirocco.core.data.DataFiles;
import sirocco.core.input.Input;
import sirocco.core.level.Surface;
import sirocco.core.match.Mode;
import sirocco.core.state.Arms;
import sirocco.core.state.Drop;
import sirocco.core.state.MatchField;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

class ModeTest {
    private static final Tuning TUNING = DataFiles.builtIn().tuning();

    @Test
    void teamDeathmatchEndsAtItsLimitAndThenNobodyIsHurt() {
        Bout bout = new FiringRange().rules(Mode.TDM, 2, 0, false).open();
        List<Integer> winners = new ArrayList<>();
        bout.simulation.bus().on(Topics.MATCH_OVER, over -> winners.add(over.value));
        Fighter loser = bout.shooter(RIFLE);
        Fighter winner = bout.enemy(0, 500);
        bout.kill(winner, bout.friend(200, 0));
        assertThat(winners).isEmpty();

        bout.kill(winner, bout.friend(400, 0)).kill(winner, loser.hold(Input.FIRE));
        assertThat(1 + bout.runUntil(() -> bout.state.match.is(MatchField.FINISHED)))
                .isEqualTo(TUNING.flow().endScreenTicks());
        assertThat(winners).containsExactly(1);
        assertThat(bout.state.match.get(MatchField.TEAM_1_SCORE)).isEqualTo(2);
        assertThat(loser.health()).isEqualTo(100);
    }

    @Test
    void evenScoresAtTheTimeLimitAreADraw() {
        Bout bout = new FiringRange().rules(Mode.TDM, 0, 500, false).open();
        bout.shooter(RIFLE);
        bout.run(600);

        assertThat(bout.state.match.get(MatchField.OVER_AT)).isEqualTo(500);
        assertThat(bout.state.match.get(MatchField.WINNER)).isEqualTo(-1);
    }

    @Test
    void inFreeForAllEveryoneIsAnEnemyAndOnePlayerWins() {
        Bout bout = new FiringRange().rules(Mode.FFA, 2, 0, false).open();
        Fighter first = bout.shooter(RIFLE);
        Fighter second = bout.friend(200, 0);
        Fighter third = bout.friend(400, 0);
        bout.kill(third, first).kill(third, second);

        assertThat(bout.state.match.is(MatchField.OVER_AT)).isTrue();
        assertThat(bout.state.match.get(MatchField.WINNER)).isEqualTo(third.slot);
    }

    @Test
    void anObjectiveIsTakenByStandingInItAloneAndThenScores() {
        Bout bout = new FiringRange()
                .objective(0, 0, 400)
                .rules(Mode.DOM, 3, 0, false)
                .open();
        Row<ObjectiveField> zone = bout.state.objectives.get(0);
        Fighter taker = bout.shooter(RIFLE);
        bout.run(99);
        Fighter defender = bout.enemy(0, 300);
        int progress = zone.get(ObjectiveField.PROGRESS);
        bout.runMillis(3000);
        assertThat(zone.is(ObjectiveField.CONTESTED)).isTrue();
        assertThat(zone.get(ObjectiveField.PROGRESS)).isPositive().isEqualTo(progress);

        bout.kill(taker, defender);
        assertThat(101 + bout.runUntil(() -> zone.get(ObjectiveField.OWNER) == 0))
                .isEqualTo(TUNING.domination().captureTicks());
        assertThat(bout.state.match.get(MatchField.TEAM_0_SCORE)).isZero();
        assertThat(taker.get(Score.POINTS))
                .isEqualTo(TUNING.points().kill() + TUNING.points().capture());
        int period = TUNING.domination().scoreTicks();
        assertThat(bout.runUntil(() -> bout.state.match.is(MatchField.OVER_AT))).isBetween(2 * period, 3 * period);
        assertThat(bout.state.match.get(MatchField.WINNER)).isZero();
    }

    @Test
    void threeTakeAnObjectiveTwiceAsFastAndAnAbandonedOneSlipsBack() {
        Bout bout = new FiringRange()
                .objective(0, 0, 400)
                .rules(Mode.DOM, 0, 0, false)
                .open();
        Row<ObjectiveField> zone = bout.state.objectives.get(0);
        Fighter scout = bout.shooter(RIFLE);
        bout.run(100);
        scout.place(2000, 0, 0, 0);
        bout.runUntil(() -> zone.get(ObjectiveField.TAKER) == -1);
        assertThat(zone.get(ObjectiveField.PROGRESS)).isZero();

        List.of(-100, 0, 100).forEach(east -> bout.enemy(east, 0));
        assertThat(bout.runUntil(() -> zone.get(ObjectiveField.OWNER) == 1))
                .isCloseTo(TUNING.domination().captureTicks() / 2, within(3));
    }

    @Test
    void thoseWhoHurtAVictimSinceTheirLastFullHealthAssist() {
        Bout bout = new FiringRange().open();
        Fighter killer = bout.shooter(RIFLE);
        Fighter early = bout.friend(200, 0);
        Fighter helper = bout.friend(400, 0);
        Fighter victim = bout.enemy(0, 500);
        bout.hurt(early, victim, 20)
                .runMillis(7000)
                .hurt(helper, victim, 20)
                .run(1)
                .kill(killer, victim);

        assertThat(bout.hurts.get(2).assists()).isEqualTo(1 << helper.slot);
        assertThat(List.of(killer, early, helper))
                .extracting(player -> player.get(Score.POINTS))
                .containsExactly(100, 0, 50);
        assertThat(killer.get(Score.DAMAGE)).isEqualTo(80);
    }

    @ParameterizedTest
    @CsvSource({"false, 100, 0", "true, 0, -100"})
    void friendlyFireIsAChoiceAndNeverScores(boolean friendlyFire, int health, int points) {
        Bout bout = new FiringRange().rules(Mode.TDM, 0, 0, friendlyFire).open();
        Fighter shooter = bout.shooter(FiringRange.MARKSMAN);
        Fighter friend = bout.friend(0, 500);
        shooter.aimAt(friend, Fighter.HEAD).shoot();

        assertThat(friend.health()).isEqualTo(health);
        assertThat(shooter.get(Score.POINTS)).isEqualTo(points);
        assertThat(bout.state.match.get(MatchField.TEAM_0_SCORE)).isZero();
    }

    @Test
    void theDeadLeaveAmmunitionOrArmourByTheSeed() {
        List<Integer> kinds = IntStream.range(0, 60)
                .map(seed -> dropOf(new FiringRange().seed(seed)))
                .boxed()
                .toList();

        assertThat(kinds).containsOnly(Drop.AMMUNITION, Drop.ARMOUR);
        assertThat(Collections.frequency(kinds, Drop.AMMUNITION)).isBetween(30, 48);
        assertThat(dropOf(new FiringRange().seed(11))).isEqualTo(kinds.get(11));
    }

    @Test
    void ammunitionIsLeftLyingUntilSomeoneNeedsIt() {
        Bout bout = new FiringRange()
                .data("{'tuning': {'drops': {'ammunition_chance': 100, 'armour_chance': 0}}}")
                .open();
        Fighter player = bout.shooter(RIFLE);
        bout.kill(player, bout.enemy(0, 90)).run(10);
        assertThat(bout.state.drops.get(0).get(Drop.KIND)).isEqualTo(Drop.AMMUNITION);

        player.shoot().act(Input.RELOAD);
        bout.runMillis(2100);
        assertThat(bout.state.drops.get(0).get(Drop.KIND)).isEqualTo(Drop.FREE);
        assertThat(List.of(player.get(Arms.MAGAZINE), player.get(Arms.RESERVE))).containsExactly(30, 150);
    }

    @ParameterizedTest
    @CsvSource({"false, 40", "true, 0"})
    void armourIsPickedUpButNotThroughAWall(boolean walled, int armour) {
        FiringRange range =
                new FiringRange().data("{'tuning': {'drops': {'ammunition_chance': 0, 'armour_chance': 100}}}");
        Bout bout = (walled ? range.wall(Surface.BRICK, 45, 10) : range).open();
        Fighter player = bout.shooter(RIFLE);
        bout.kill(player, bout.enemy(0, 100)).run(2);

        assertThat(player.get(Vitals.ARMOUR)).isEqualTo(armour);
    }

    private static int dropOf(FiringRange range) {
        Bout bout = range.open();
        return bout.kill(bout.shooter(RIFLE), bout.enemy(0, 900))
                .state
                .drops
                .get(0)
                .get(Drop.KIND);
    }
}
