package sirocco.rules.mode;

import java.util.Comparator;
import java.util.List;
import sirocco.core.body.ObjectiveReach;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.FlagRules;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.core.level.Objective;
import sirocco.core.level.SpawnPoint;
import sirocco.core.match.Match;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;

/** Each team brings the other's flag to its own base. The rows are the two bases and then the two flags, by team. */
final class CaptureTheFlag implements ModeRules {
    /** With fewer spawns than these on its side of the map, a team uses all of the map's. */
    private static final int LEAST_HOME_SPAWNS = 4;

    private final MatchState state;
    private final FlagRules numbers;
    private final Carrying carrying;
    private final ScoreRace race;
    private final List<Objective> bases;
    private final List<List<SpawnPoint>> homeSpawns;
    private final Vec place = new Vec();

    CaptureTheFlag(Match match, EventBus bus) {
        state = match.state;
        numbers = match.setup.mode().flags().orElseThrow();
        carrying = new Carrying(match, bus);
        race = ScoreRace.ofTwoTeams(match);
        Level level = match.setup.level();
        bases = level.markers(Marker.Role.FLAG_BASE).stream()
                .sorted(Comparator.comparingInt(Marker::team))
                .map(base -> new Objective(base.name(), base.x(), base.y(), base.z(), base.radius()))
                .toList();
        homeSpawns = List.of(homeSpawns(level, 0), homeSpawns(level, 1));
    }

    @Override
    public void beginRound() {
        for (int team = 0; team < Config.TEAMS; team++) {
            Row<ObjectiveField> base = state.addObjective(ObjectiveField.BASE, bases.get(team));
            base.set(ObjectiveField.OWNER, team);
            base.set(ObjectiveField.RADIUS, Math.max(bases.get(team).radius(), numbers.reach()));
        }
        for (int team = 0; team < Config.TEAMS; team++) {
            Row<ObjectiveField> flag = state.addObjective(ObjectiveField.FLAG, bases.get(team));
            flag.set(ObjectiveField.OWNER, team);
            flag.set(ObjectiveField.PLACE, team);
            flag.set(ObjectiveField.RADIUS, numbers.reach());
        }
    }

    @Override
    public List<SpawnPoint> starts(PlayerRow player) {
        return homeSpawns.get(player.team());
    }

    @Override
    public void scoreKill(PlayerRow killer, PlayerRow victim) {
        if (state.objectiveCarriedBy(victim.slot) != ObjectiveField.NO_ROW) {
            killer.score.add(Score.POINTS, numbers.defencePoints());
        }
    }

    @Override
    public void update() {
        for (int team = 0; team < Config.TEAMS; team++) {
            switch (ObjectiveState.of(flag(team))) {
                case CARRIED -> carrying.follow(rowOf(team), 1 - team);
                case DROPPED -> lie(team);
                default -> offer(team);
            }
        }
        for (int team = 0; team < Config.TEAMS; team++) {
            if (ObjectiveState.of(flag(team)) == ObjectiveState.DROPPED) {
                flag(team).set(ObjectiveField.TIMER, flag(team).get(ObjectiveField.SINCE) + numbers.returnTicks());
            } else if (isBroughtHome(team)) {
                capture(team);
            }
        }
    }

    @Override
    public int outcome(boolean timeUp) {
        return race.outcome(timeUp);
    }

    /** When both teams reach a dropped flag on one tick, its owners have it. */
    private void lie(int team) {
        int owner = carrying.toucher(rowOf(team), team);
        if (owner != Config.NOBODY) {
            state.player(owner).score.add(Score.OBJECTIVES, 1);
            state.player(owner).score.add(Score.POINTS, numbers.defencePoints());
            sendHome(team, ObjectiveChange.Kind.RETURNED, owner);
        } else if (state.tick() - flag(team).get(ObjectiveField.SINCE) >= numbers.returnTicks()) {
            sendHome(team, ObjectiveChange.Kind.RETURNED, Config.NOBODY);
        } else {
            offer(team);
        }
    }

    private void offer(int team) {
        int enemy = carrying.toucher(rowOf(team), 1 - team);
        if (enemy != Config.NOBODY) {
            carrying.take(rowOf(team), state.player(enemy));
        }
    }

    /** Whether a team's flag has been carried to the other team's base, and may be captured there. */
    private boolean isBroughtHome(int team) {
        return ObjectiveState.of(flag(team)) == ObjectiveState.CARRIED
                && (!numbers.needsOwnFlag() || ObjectiveState.of(flag(1 - team)) == ObjectiveState.HOME)
                && ObjectiveReach.touches(
                        state.objectives.get(1 - team), state.player(flag(team).get(ObjectiveField.CARRIER)));
    }

    private void capture(int team) {
        PlayerRow carrier = state.player(flag(team).get(ObjectiveField.CARRIER));
        carrier.score.add(Score.OBJECTIVES, 1);
        carrier.score.add(Score.POINTS, numbers.capturePoints());
        state.match.add(MatchField.scoreOf(1 - team), 1);
        sendHome(team, ObjectiveChange.Kind.CAPTURED, carrier.slot);
    }

    private void sendHome(int team, ObjectiveChange.Kind why, int actor) {
        carrying.announce(rowOf(team), why, actor);
        Row<ObjectiveField> flag = carrying.enter(rowOf(team), ObjectiveState.HOME);
        flag.write(ObjectiveField.X, state.objectives.get(team).read(ObjectiveField.X, place));
        flag.set(ObjectiveField.YAW, 0);
    }

    private Row<ObjectiveField> flag(int team) {
        return state.objectives.get(rowOf(team));
    }

    private static int rowOf(int team) {
        return Config.TEAMS + team;
    }

    private static List<SpawnPoint> homeSpawns(Level level, int team) {
        List<SpawnPoint> home =
                level.spawns().stream().filter(spawn -> spawn.team() == team).toList();
        return home.size() < LEAST_HOME_SPAWNS ? List.of() : home;
    }
}
