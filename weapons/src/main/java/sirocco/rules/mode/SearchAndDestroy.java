package sirocco.rules.mode;

import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.level.Marker;
import sirocco.core.level.SpawnPoint;
import sirocco.core.match.Match;
import sirocco.core.match.RoundPlan;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.RoundEnd;
import sirocco.core.state.Sides;
import sirocco.core.state.Vitals;

/** Rounds of one life, in which one side plants a bomb and the other stops it. No round is drawn. */
final class SearchAndDestroy implements ModeRules {
    private final MatchState state;
    private final RoundPlan plan;
    private final int lateStartTicks;
    private final Bomb bomb;
    private final SideStarts attackersStarts;
    private final SideStarts defendersStarts;

    SearchAndDestroy(Match match, EventBus bus) {
        state = match.state;
        plan = RoundPlan.of(match.setup.mode(), match.setup.rules());
        lateStartTicks = match.setup.mode().bomb().orElseThrow().lateStartTicks();
        bomb = new Bomb(match, bus);
        attackersStarts = new SideStarts(match.setup.level(), Marker.Role.ATTACKER_SPAWN, 0);
        defendersStarts = new SideStarts(match.setup.level(), Marker.Role.DEFENDER_SPAWN, 1);
    }

    @Override
    public void beginRound() {
        state.match.set(MatchField.ROUND_END, RoundEnd.NONE.ordinal());
        state.match.set(MatchField.TEAMS_IN_ROUND, 0);
        bomb.layOut(plan.attackers(state.match.get(MatchField.ROUNDS)));
    }

    /** Whoever has not died in this round joins it early on, or at any time if their side has had nobody in it. */
    @Override
    public boolean mayRespawn(PlayerRow player) {
        MatchPhase phase = MatchPhase.of(state);
        if (phase != MatchPhase.LIVE) {
            return phase == MatchPhase.WARM_UP || phase == MatchPhase.COUNTDOWN;
        }
        int liveAt = state.match.get(MatchField.LIVE_AT);
        // With no countdown, a round's recall comes on its first live tick.
        boolean recalled = player.vitals.get(Vitals.RESPAWN_AT) <= liveAt + 1;
        boolean unspent = recalled || player.vitals.get(Vitals.DIED_AT) <= liveAt;
        return unspent && (state.tick() - liveAt <= lateStartTicks || !isInRound(player.team()));
    }

    @Override
    public List<SpawnPoint> starts(PlayerRow player) {
        SideStarts side = player.team() == bomb.attackers() ? attackersStarts : defendersStarts;
        return side.forSideOf(Sides.size(state, player.team()));
    }

    @Override
    public void equip(PlayerRow player) {
        if (MatchPhase.of(state) == MatchPhase.COUNTDOWN) {
            bomb.handOut();
        }
    }

    @Override
    public void act() {
        for (int team = 0; team < Config.TEAMS; team++) {
            if (!isInRound(team) && Sides.alive(state, team) > 0) {
                state.match.add(MatchField.TEAMS_IN_ROUND, 1 << team);
            }
        }
        bomb.burn();
    }

    @Override
    public void update() {
        bomb.update();
    }

    /** A planted bomb stops the round's clock, and must be defused even when the attackers are all dead. */
    @Override
    public int outcome(boolean timeUp) {
        int attackers = bomb.attackers();
        int defenders = 1 - attackers;
        boolean planted = bomb.state() == ObjectiveState.PLANTED;
        if (bomb.state() == ObjectiveState.EXPLODED) {
            return end(RoundEnd.DETONATION, attackers);
        }
        if (bomb.state() == ObjectiveState.DEFUSED) {
            return end(RoundEnd.DEFUSAL, defenders);
        }
        if (!planted && isWipedOut(attackers)) {
            return end(RoundEnd.ELIMINATION, defenders);
        }
        if (isWipedOut(defenders)) {
            return end(RoundEnd.ELIMINATION, attackers);
        }
        return timeUp && !planted ? end(RoundEnd.TIME, defenders) : UNDECIDED;
    }

    private int end(RoundEnd why, int winner) {
        state.match.set(MatchField.ROUND_END, why.ordinal());
        return winner;
    }

    /** A side that has had nobody in the round cannot lose it that way, so one person can practise alone. */
    private boolean isWipedOut(int team) {
        return isInRound(team) && Sides.alive(state, team) == 0;
    }

    private boolean isInRound(int team) {
        return (state.match.get(MatchField.TEAMS_IN_ROUND) & (1 << team)) != 0;
    }
}
