package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.event.Cause;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.level.Marker;
import sirocco.core.level.Surface;
import sirocco.core.match.Mode;
import sirocco.core.state.Activity;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.RoundEnd;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;

/** Site A is at the origin and B lies 40 m east. The attackers start in the south. */
class SearchAndDestroyTest {
    private static final int BOMB = 2;

    private Bout bout;
    private Fighter attacker;
    private Fighter defender;
    private final List<ObjectiveChange.Kind> changes = new ArrayList<>();

    private static FiringRange range(int roundsToWin, int matchTicks) {
        FiringRange range = new FiringRange()
                .marker(Marker.Role.BOMB_SITE, 0, 0, 400, -1)
                .marker(Marker.Role.BOMB_SITE, 4000, 0, 400, -1)
                .data("""
                        { "format": 2, "mode_id": "quick", "name": "Quick", "based_on": "snd", "countdown": 200, "round_break": 200,
                          "bomb": { "round": 20000, "fuse": 10000, "late_start": 1000, "overtime": 2 } }""")
                .rules(new Mode("quick"), roundsToWin, matchTicks, false);
        for (int x = 0; x <= 300; x += 300) {
            range.marker(Marker.Role.ATTACKER_SPAWN, x, 5000, 0, -1)
                    .marker(Marker.Role.DEFENDER_SPAWN, x, -5000, 0, -1);
        }
        return range.spawn(900, 5000, 0).spawn(900, -5000, 1).spawn(9000, 0, 0);
    }

    private void begin(FiringRange range) {
        bout = range.open();
        bout.simulation.bus().on(Topics.OBJECTIVE_CHANGED, change -> changes.add(change.kind));
        attacker = bout.join(0, false, Loadout.DEFAULT);
        defender = bout.join(1, false, Loadout.DEFAULT);
        bout.run(1);
    }

    private void beginLive(int roundsToWin) {
        begin(range(roundsToWin, 0));
        waitUntilUnprotected();
    }

    private void waitUntilUnprotected() {
        bout.runUntil(() -> phase() == MatchPhase.LIVE);
        bout.runMillis(2600);
    }

    private void plant() {
        attacker.moveTo(0, 0).use(true);
        bout.runUntil(() -> bombState() == ObjectiveState.PLANTED);
        attacker.use(false);
    }

    private void winRound(Fighter winner) {
        waitUntilUnprotected();
        bout.kill(winner, winner == attacker ? defender : attacker);
    }

    private Row<ObjectiveField> bomb() {
        return bout.state.objectives.get(BOMB);
    }

    private ObjectiveState bombState() {
        return ObjectiveState.of(bomb());
    }

    private MatchPhase phase() {
        return MatchPhase.of(bout.state);
    }

    private void assertRoundWon(int team, RoundEnd how) {
        assertThat(phase()).isEqualTo(MatchPhase.ROUND_OVER);
        assertThat(bout.state.match.get(MatchField.WINNER)).isEqualTo(team);
        assertThat(RoundEnd.of(bout.state)).isEqualTo(how);
    }

    @Test
    void eachSideStartsAtItsMarkersAndAPersonIsGivenTheBombBeforeABot() {
        begin(range(6, 0));
        Fighter second = bout.join(0, true, Loadout.DEFAULT);
        Fighter third = bout.join(0, true, Loadout.DEFAULT);
        bout.run(1);

        assertThat(List.of(attacker.north(), second.north(), third.north())).containsOnly(-5000);
        assertThat(List.of(attacker.east(), second.east(), third.east())).containsOnly(0, 300, 900);
        assertThat(defender.north()).isEqualTo(5000);
        assertThat(bout.state.objectiveCarriedBy(attacker.slot)).isEqualTo(BOMB);
    }

    @Test
    void plantingTakesItsWholeTimeInOneHoldWithStillLegsAndNoShots() {
        beginLive(6);
        attacker.moveTo(0, 0).use(true);
        bout.runMillis(3000);
        assertThat(bout.state.objectives.get(0).get(ObjectiveField.WORKER)).isEqualTo(attacker.slot);
        attacker.use(false);
        bout.run(1);
        assertThat(bout.state.objectives.get(0).get(ObjectiveField.PROGRESS)).isZero();

        attacker.use(true);
        bout.run(1);
        attacker.move = Input.FORWARD;
        attacker.hold(Input.FIRE | Input.GRENADE);

        assertThat(bout.runUntil(() -> bombState() == ObjectiveState.PLANTED)).isEqualTo(Config.ticks(4000));
        assertThat(attacker.north()).isZero();
        assertThat(bout.shots).isEmpty();
        assertThat(attacker.get(Score.POINTS)).isEqualTo(300);
        assertThat(changes).containsExactly(ObjectiveChange.Kind.PLANTED);
    }

    @Test
    void theBlastKillsThroughWallsSparesTheDistantAndOutlastsTheRoundsClock() {
        begin(range(6, 0).wall(Surface.CONCRETE, 300, 100));
        bout.runMillis(14_000);
        plant();
        attacker.moveTo(0, 3000);
        defender.moveTo(0, -600);

        bout.runUntil(() -> phase() != MatchPhase.LIVE);

        assertRoundWon(0, RoundEnd.DETONATION);
        assertThat(bout.state.tick()).isGreaterThan(Config.ticks(28_000));
        assertThat(bout.hurts).singleElement().matches(hurt -> hurt.killed() && hurt.cause() == Cause.BOMB);
        assertThat(bout.victims()).containsExactly(defender.slot);
    }

    @Test
    void aPlantedBombMustBeDefusedEvenWhenTheAttackersAreDead() {
        beginLive(6);
        plant();
        bout.kill(defender, attacker);
        assertThat(phase()).isEqualTo(MatchPhase.LIVE);

        defender.moveTo(0, -300).use(true);
        bout.run(10);
        assertThat(defender.activity()).as("out of reach").isEqualTo(Activity.READY);
        defender.moveTo(0, -100);
        bout.runUntil(() -> phase() != MatchPhase.LIVE);

        assertRoundWon(1, RoundEnd.DEFUSAL);
        assertThat(attacker.row.alive()).isFalse();
    }

    @Test
    void theBombIsNotDefusedThroughAWall() {
        begin(range(6, 0).block(Surface.CONCRETE, -300, 0, -70, 300, 300, -60));
        waitUntilUnprotected();
        plant();

        defender.moveTo(0, -115).use(true);
        bout.run(10);
        assertThat(defender.activity()).isEqualTo(Activity.READY);
        defender.moveTo(100, 0);
        bout.run(10);
        assertThat(defender.activity()).isEqualTo(Activity.WORK);
    }

    @Test
    void aDefusalBegunTooLateFails() {
        beginLive(6);
        plant();
        bout.runMillis(4100);
        defender.moveTo(0, -100).use(true);

        bout.runUntil(() -> phase() != MatchPhase.LIVE);

        assertRoundWon(0, RoundEnd.DETONATION);
    }

    @Test
    void theDefendersWinOnTime() {
        beginLive(6);
        bout.runUntil(() -> phase() != MatchPhase.LIVE);
        assertRoundWon(1, RoundEnd.TIME);
    }

    @Test
    void whenBothSidesFallAtOnceTheBombDecides() {
        beginLive(6);
        bout.hurt(attacker, defender, 1000).kill(defender, attacker);
        assertRoundWon(1, RoundEnd.ELIMINATION);

        waitUntilUnprotected();
        plant();
        bout.hurt(attacker, defender, 1000).kill(defender, attacker);
        assertRoundWon(0, RoundEnd.ELIMINATION);
    }

    @Test
    void theBombFallsWithItsCarrierAndOnlyAttackersPickItUp() {
        begin(range(6, 0));
        Fighter mate = bout.join(0, true, Loadout.DEFAULT);
        waitUntilUnprotected();
        attacker.moveTo(2000, 2000);
        bout.kill(defender, attacker);
        defender.moveTo(2000, 2050);
        assertThat(bombState()).isEqualTo(ObjectiveState.DROPPED);

        mate.moveTo(2000, 1950);
        bout.runMillis(6000);

        assertThat(bomb().get(ObjectiveField.CARRIER)).isEqualTo(mate.slot);
        assertThat(attacker.row.alive()).as("one life").isFalse();
    }

    @Test
    void aCarrierPutsItDownByHoldingUseAndMustStepAwayToTakeItAgain() {
        beginLive(6);
        attacker.moveTo(2000, 2000).use(true);
        bout.runMillis(2000);
        assertThat(bombState()).isEqualTo(ObjectiveState.DROPPED);

        attacker.use(false).moveTo(2000, 2300).moveTo(2000, 2000);

        assertThat(changes).containsExactly(ObjectiveChange.Kind.DROPPED, ObjectiveChange.Kind.TAKEN);
    }

    @Test
    void aSideThatLeavesLosesTheRoundButAnEmptyOneDoesNotLoseTheNext() {
        beginLive(6);
        bout.command(new Command.Leave(attacker.slot)).run(1);
        assertRoundWon(1, RoundEnd.ELIMINATION);
        assertThat(bombState()).isEqualTo(ObjectiveState.DROPPED);

        waitUntilUnprotected();
        Fighter late = bout.join(0, false, Loadout.DEFAULT);
        bout.run(1);

        assertThat(phase()).isEqualTo(MatchPhase.LIVE);
        assertThat(bout.state.objectiveCarriedBy(late.slot)).isEqualTo(BOMB);
    }

    @Test
    void aNewcomerJoinsOnlyTheStartOfARound() {
        begin(range(6, 0));
        bout.runMillis(700);
        Fighter early = bout.join(1, false, Loadout.DEFAULT);
        bout.runMillis(3000);
        Fighter late = bout.join(1, false, Loadout.DEFAULT);
        bout.run(10);
        assertThat(List.of(early.row.alive(), late.row.alive())).containsExactly(true, false);

        bout.kill(defender, attacker).runUntil(() -> phase() == MatchPhase.COUNTDOWN);

        assertThat(late.row.alive()).isTrue();
    }

    @Test
    void nobodyChangesSidesInALiveRoundButInACountdownItCostsNoTime() {
        begin(range(6, 0));
        Fighter mate = bout.join(0, false, Loadout.DEFAULT);
        waitUntilUnprotected();
        bout.kill(defender, mate).command(new Command.SwitchTeam(mate.slot, 1)).run(1);
        assertThat(mate.row.team()).isZero();

        bout.kill(defender, attacker).runUntil(() -> phase() == MatchPhase.COUNTDOWN);
        bout.command(new Command.SwitchTeam(mate.slot, 1)).run(1);

        assertThat(mate.row.team()).isEqualTo(1);
        assertThat(mate.row.alive()).isTrue();
        assertThat(mate.north()).isEqualTo(5000);
        assertThat(bout.state.objectiveCarriedBy(attacker.slot)).isEqualTo(BOMB);
    }

    @Test
    void sidesSwapAtHalfTimeAndAfterEachRoundOfOvertimeUntilOneRoundDecides() {
        begin(range(3, 0));
        List<Integer> attackers = new ArrayList<>();
        for (int round = 0; round < 7; round++) {
            winRound(round % 2 == 0 ? attacker : defender);
            attackers.add(bomb().get(ObjectiveField.OWNER));
            assertThat(phase()).isEqualTo(round < 6 ? MatchPhase.ROUND_OVER : MatchPhase.MATCH_OVER);
        }

        assertThat(attackers).containsExactly(0, 0, 1, 1, 1, 0, 1);
        assertThat(attacker.north()).as("team 0 defends the last round").isEqualTo(5000);
        assertThat(bout.state.match.get(MatchField.WINNER)).isZero();
    }

    @Test
    void aLeadOfTwoEndsOvertime() {
        begin(range(2, 0));
        List.of(attacker, defender, defender).forEach(this::winRound);
        assertThat(phase()).isEqualTo(MatchPhase.ROUND_OVER);

        winRound(defender);

        assertThat(phase()).isEqualTo(MatchPhase.MATCH_OVER);
        assertThat(bout.state.match.get(MatchField.WINNER)).isEqualTo(1);
    }

    @Test
    void theHostsTimeLimitEndsTheMatchWithItsRoundAndTheLeaderWins() {
        begin(range(6, Config.ticks(7000)));
        List.of(attacker, attacker, defender).forEach(this::winRound);

        assertThat(phase()).isEqualTo(MatchPhase.MATCH_OVER);
        assertThat(bout.state.match.get(MatchField.WINNER)).isZero();
    }
}
