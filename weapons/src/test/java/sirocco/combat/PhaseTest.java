package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.combat.FiringRange.RIFLE;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.match.Mode;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

/** Variants of the built-in modes, and the phases that they take a match through. */
class PhaseTest {
    @Test
    void aWarmUpCountsNothingAndACountdownHoldsEveryoneStill() {
        Bout bout =
                variant("tdm", "\"warm_up\": 1000, \"countdown\": 500", 1, 100).open();
        Fighter ours = bout.shooter(RIFLE);
        Fighter theirs = bout.enemy(0, 500);
        bout.kill(ours, theirs);
        assertThat(theirs.health()).isZero();
        assertThat(bout.state.player(ours.slot).score.get(Score.KILLS)).isZero();
        assertThat(MatchPhase.of(bout.state)).isEqualTo(MatchPhase.WARM_UP);

        runTo(bout, MatchPhase.COUNTDOWN);
        assertThat(bout.state.tick()).isEqualTo(121);
        assertThat(theirs.health()).isEqualTo(100);
        ours.hold(Input.FIRE);
        bout.kill(ours, theirs).run(50);
        assertThat(theirs.health()).isEqualTo(100);
        assertThat(bout.state.player(ours.slot).score.get(Score.SHOTS)).isZero();

        runTo(bout, MatchPhase.LIVE);
        assertThat(bout.state.tick()).isEqualTo(181);
        runTo(bout, MatchPhase.MATCH_OVER);
        assertThat(bout.state.tick())
                .as("the time limit counts live play alone")
                .isEqualTo(280);
    }

    @Test
    void theServerWarmsAMatchUpForAsLongAsItLikesAndThenNothingOfThatIsLeft() {
        Bout bout = new FiringRange().spawn(0, 0, 0).spawn(0, -900, 1).open();
        bout.command(new Command.WarmUp(Command.WarmUp.OPEN));
        Fighter ours = bout.shooter(RIFLE);
        bout.enemy(0, 500);
        ours.hold(Input.FIRE);
        bout.run(600);
        PlayerRow shooter = bout.state.player(ours.slot);
        assertThat(MatchPhase.of(bout.state)).isEqualTo(MatchPhase.WARM_UP);
        assertThat(shooter.score.get(Score.HITS)).isPositive();

        bout.command(new Command.CountDown(100));
        bout.run(100);
        assertThat(MatchPhase.of(bout.state)).isEqualTo(MatchPhase.COUNTDOWN);
        assertThat(shooter.score.get(Score.SHOTS) + shooter.score.get(Score.HITS))
                .isZero();
        bout.run(2);
        assertThat(MatchPhase.of(bout.state)).isEqualTo(MatchPhase.LIVE);

        bout.command(new Command.WarmUp(100));
        bout.run(1);
        assertThat(MatchPhase.of(bout.state)).as("once play has begun").isEqualTo(MatchPhase.LIVE);
    }

    @Test
    void aPlayerWhoIsLoadingHasNoBodyAndLosesNothingByIt() {
        Bout bout = new FiringRange().spawn(0, 0, 0).open();
        Fighter ours = bout.shooter(RIFLE);
        bout.command(new Command.Loading(ours.slot, true));
        bout.run(2000);
        assertThat(ours.health()).isZero();

        bout.command(new Command.Loading(ours.slot, false));
        bout.run(1);
        assertThat(ours.health()).isEqualTo(100);
        assertThat(bout.state.player(ours.slot).score.get(Score.DEATHS)).isZero();
    }

    @Test
    void theFirstTeamToWinItsRoundsWinsTheMatch() {
        Bout bout = variant("tdm", "\"rounds_to_win\": 2, \"round_break\": 250, \"respawn\": 1", 1, 200)
                .open();
        List<Integer> winners = new ArrayList<>();
        bout.simulation.bus().on(Topics.MATCH_OVER, over -> winners.add(over.value));
        Fighter ours = bout.shooter(RIFLE);
        Fighter theirs = bout.enemy(0, 500);

        bout.kill(theirs, ours).run(20);
        assertThat(MatchPhase.of(bout.state)).isEqualTo(MatchPhase.ROUND_OVER);
        assertThat(ours.health()).as("nobody respawns between rounds").isZero();
        runTo(bout, MatchPhase.LIVE);
        assertThat(bout.state.match.get(MatchField.TEAM_1_SCORE)).isZero();
        assertThat(bout.state.player(theirs.slot).vitals.get(Vitals.SPAWNS)).isEqualTo(2);
        runTo(bout, MatchPhase.ROUND_OVER);
        assertThat(bout.state.match.get(MatchField.WINNER)).as("a drawn round").isEqualTo(-1);
        runTo(bout, MatchPhase.LIVE);
        bout.kill(theirs, ours);

        assertThat(winners).containsExactly(1);
        assertThat(MatchPhase.of(bout.state)).isEqualTo(MatchPhase.MATCH_OVER);
        assertThat(bout.state.match.get(MatchField.ROUNDS)).isEqualTo(3);
        assertThat(bout.state.match.get(MatchField.TEAM_1_ROUNDS)).isEqualTo(2);
    }

    @Test
    void aVariantSetsItsOwnObjectivesAndScores() {
        Bout bout = variant(
                        "dom", "\"objectives\": 1, \"capture\": 500, \"score_period\": 1000, \"kill_score\": 5", 0, 0)
                .objective(0, 0, 400)
                .objective(3000, 0, 400)
                .open();
        Fighter ours = bout.shooter(RIFLE);
        assertThat(bout.state.objectiveCount()).isEqualTo(1);

        bout.runUntil(() -> bout.state.objectives.get(0).get(ObjectiveField.OWNER) == 0);
        assertThat(bout.state.tick()).isEqualTo(60);
        bout.run(180).kill(ours, bout.enemy(0, 2000));
        assertThat(bout.state.match.get(MatchField.TEAM_0_SCORE)).isEqualTo(2 + 5);
    }

    private static FiringRange variant(String base, String fields, int scoreLimit, int timeLimitTicks) {
        return new FiringRange()
                .spawn(-2000, 0, 0)
                .spawn(2000, 0, 1)
                .data("""
                        [{"mode_id": "mine", "based_on": "%s", "name": "Mine", %s},
                         {"tuning": {"life": {"protection": 0}}}]""".formatted(base, fields))
                .rules(new Mode("mine"), scoreLimit, timeLimitTicks, false);
    }

    private static void runTo(Bout bout, MatchPhase phase) {
        bout.runUntil(() -> MatchPhase.of(bout.state) == phase);
    }
}
