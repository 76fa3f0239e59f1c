package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.level.Marker;
import sirocco.core.level.Surface;
import sirocco.core.match.Mode;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.Score;

/** Team 0's base is 30 m south of the origin, and team 1's as far north. */
class CaptureTheFlagTest {
    private final Bout bout = new FiringRange()
            .marker(Marker.Role.FLAG_BASE, 0, -3000, 150, 1)
            .marker(Marker.Role.FLAG_BASE, 0, 3000, 150, 0)
            .block(Surface.CONCRETE, 1000, 0, 40, 1400, 300, 60)
            .rules(Mode.CTF, 2, 0, false)
            .open();
    private final Fighter runner = bout.friend(0, 0);
    private final Fighter guard = bout.enemy(500, 0);

    private ObjectiveState flagOf(int team) {
        return ObjectiveState.of(bout.state.objectives.get(Config.TEAMS + team));
    }

    private int score() {
        return bout.state.match.get(MatchField.TEAM_0_SCORE);
    }

    private void dropTheirFlagAt(int x) {
        runner.moveTo(0, -3000).moveTo(x, 0);
        bout.kill(guard, runner);
        assertThat(flagOf(1)).isEqualTo(ObjectiveState.DROPPED);
    }

    @Test
    void capturesWinTheMatch() {
        runner.moveTo(0, 3000);
        assertThat(flagOf(0)).as("a team's own flag stays").isEqualTo(ObjectiveState.HOME);

        runner.moveTo(0, -3000).moveTo(0, 3000);
        assertThat(score()).isEqualTo(1);
        assertThat(flagOf(1)).isEqualTo(ObjectiveState.HOME);
        assertThat(runner.get(Score.POINTS)).isEqualTo(500);

        runner.moveTo(0, -3000).moveTo(0, 3000);
        assertThat(MatchPhase.of(bout.state)).isEqualTo(MatchPhase.MATCH_OVER);
        assertThat(bout.state.match.get(MatchField.WINNER)).isZero();
    }

    @Test
    void aCaptureWaitsForTheTeamsOwnFlag() {
        guard.moveTo(0, 3000).moveTo(500, 0);
        runner.moveTo(0, -3000).moveTo(0, 3000);
        bout.kill(runner, guard);
        assertThat(score()).isZero();

        bout.friend(500, 0);

        assertThat(score()).isEqualTo(1);
    }

    @Test
    void itsOwnersReturnADroppedFlagByTouchButNotThroughAWall() {
        dropTheirFlagAt(1200);
        guard.moveTo(1200, 100);
        assertThat(flagOf(1)).isEqualTo(ObjectiveState.DROPPED);

        guard.moveTo(1200, -100);

        assertThat(flagOf(1)).isEqualTo(ObjectiveState.HOME);
        assertThat(bout.state.objectives.get(3).get(ObjectiveField.Z)).isEqualTo(FiringRange.cm(-3000));
        assertThat(guard.get(Score.POINTS)).as("a kill, a carrier and a return").isEqualTo(300);
    }

    @Test
    void aDroppedFlagGoesHomeByItself() {
        dropTheirFlagAt(-1000);
        int due = bout.state.objectives.get(3).get(ObjectiveField.TIMER);

        assertThat(bout.runUntil(() -> flagOf(1) == ObjectiveState.HOME)).isEqualTo(Config.ticks(25_000));
        assertThat(bout.state.tick()).isEqualTo(due);
    }

    @Test
    void aTeamMateCarriesOn() {
        dropTheirFlagAt(-1000);
        bout.friend(-1000, 50).moveTo(0, 3000);
        assertThat(score()).isEqualTo(1);
    }

    @Test
    void whoeverTakesALeaversSlotDoesNotGetTheirFlag() {
        runner.moveTo(0, -3000).moveTo(-1000, 0);
        bout.command(new Command.Leave(runner.slot))
                .command(new Command.Join(runner.slot, "Next", 0, false, Loadout.DEFAULT));
        runner.place(0, 0, 3000, FiringRange.NORTH);

        assertThat(flagOf(1)).isEqualTo(ObjectiveState.DROPPED);
        assertThat(score()).isZero();
    }
}
