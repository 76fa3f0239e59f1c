package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.input.Loadout;
import sirocco.core.level.Objective;
import sirocco.core.match.Mode;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.rules.mode.ModeRules;

/** What a new mode can decide, shown with one that uses all of it. */
class ModeRulesTest {
    private static final int HOLD_TICKS = 100;
    private static final int ROUNDS_ISSUED = 3;

    private final Bout bout = new FiringRange()
            .spawn(-2000, 0, 0)
            .spawn(2000, 0, 1)
            .data("""
                    [{"mode_id": "hold", "based_on": "tdm", "name": "Hold",
                      "rounds_to_win": 2, "round_break": 250, "respawn": 1},
                     {"tuning": {"life": {"protection": 0}}}]""")
            .rules(new Mode("hold"), 0, 0, false)
            .openWith(match -> new HoldThePrize(match.state));

    private final Fighter ours = bout.join(0, false, Loadout.DEFAULT);
    private final Fighter theirs = bout.join(1, false, Loadout.DEFAULT);
    private final Row<ObjectiveField> prize = bout.state.objectives.get(0);

    /** The first kill takes the prize, and wins once its timer runs out. Nobody respawns meanwhile. */
    private record HoldThePrize(MatchState state) implements ModeRules {
        @Override
        public void beginRound() {
            state.addObjective(ObjectiveField.ZONE, new Objective("A", 0, 0, 0, 0));
        }

        @Override
        public void scoreKill(PlayerRow killer, PlayerRow victim) {
            prize().set(ObjectiveField.CARRIER, killer.slot);
            prize().set(ObjectiveField.TIMER, state.tick() + HOLD_TICKS);
        }

        @Override
        public boolean mayRespawn(PlayerRow player) {
            return prize().get(ObjectiveField.CARRIER) == Config.NOBODY;
        }

        @Override
        public void equip(PlayerRow player) {
            player.arms.set(Arms.MAGAZINE, ROUNDS_ISSUED);
        }

        @Override
        public int outcome(boolean timeUp) {
            boolean held = prize().is(ObjectiveField.TIMER) && state.tick() >= prize().get(ObjectiveField.TIMER);
            return held ? state.player(prize().get(ObjectiveField.CARRIER)).team() : UNDECIDED;
        }

        private Row<ObjectiveField> prize() {
            return state.objectives.get(0);
        }
    }

    @Test
    void aModeHasTheLastWordOnWhatALifeBeginsWith() {
        bout.run(2);

        assertThat(ours.get(Arms.WEAPON)).isEqualTo(FiringRange.RIFLE);
        assertThat(ours.get(Arms.MAGAZINE)).isEqualTo(ROUNDS_ISSUED);
    }

    @Test
    void aModeKeepsTheDeadWaitingUntilTheNextRoundWhichHasFreshObjectives() {
        bout.run(2).kill(theirs, ours);
        int killedAt = bout.state.tick();
        assertThat(prize.get(ObjectiveField.CARRIER)).isEqualTo(theirs.slot);

        bout.runUntil(() -> MatchPhase.of(bout.state) == MatchPhase.ROUND_OVER);
        assertThat(bout.state.tick()).isEqualTo(killedAt + HOLD_TICKS);
        assertThat(bout.state.match.get(MatchField.WINNER)).isEqualTo(1);
        assertThat(ours.health()).isZero();

        bout.runUntil(() -> MatchPhase.of(bout.state) == MatchPhase.LIVE);
        assertThat(ours.health()).isPositive();
        assertThat(ours.get(Arms.MAGAZINE)).isEqualTo(ROUNDS_ISSUED);
        assertThat(bout.state.objectiveCount()).isOne();
        assertThat(prize.get(ObjectiveField.CARRIER)).isEqualTo(Config.NOBODY);
        assertThat(prize.get(ObjectiveField.TIMER)).isZero();
    }
}
