package sirocco.rules.mode;

import static sirocco.core.state.ObjectiveField.NO_TEAM;

import java.util.List;
import sirocco.core.body.ObjectiveReach;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.content.Tuning;
import sirocco.core.level.Objective;
import sirocco.core.match.Match;
import sirocco.core.match.OldBehaviour;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;
import sirocco.rules.PlayerEvents;

/** The objectives: a team takes one by standing in it alone, and each one that it holds earns points. */
final class Domination implements ModeRules {
    /** A lone player's effort in a tick. Each helper adds one, up to the most that counts. */
    private static final int LONE_EFFORT = 2;

    private static final int MOST_EFFORT = 4;

    private final MatchState state;
    private final PlayerEvents events;
    private final List<Objective> places;
    private final int captureTicks;
    private final int scoreTicks;
    private final int capturePoints;
    private final int killScore;
    private final boolean countsCaptures;
    private final ScoreRace race;
    private final Vec centre = new Vec();

    Domination(Match match, PlayerEvents events) {
        this.state = match.state;
        this.events = events;
        countsCaptures = !match.setup.logic().keeps(OldBehaviour.COUNTS_NO_CAPTURES);
        ModeType entry = match.setup.mode();
        Tuning tuning = match.setup.content().tuning();
        places = match.setup.level().objectives().stream()
                .limit(entry.objectives())
                .toList();
        captureTicks = entry.captureTicks().orElse(tuning.domination().captureTicks());
        scoreTicks = entry.scoreTicks().orElse(tuning.domination().scoreTicks());
        capturePoints = tuning.points().capture();
        killScore = entry.killScore();
        race = ScoreRace.ofTwoTeams(match);
    }

    @Override
    public void beginRound() {
        for (int index = 0; index < places.size(); index++) {
            state.addObjective(ObjectiveField.ZONE, places.get(index));
        }
    }

    @Override
    public void scoreKill(PlayerRow killer, PlayerRow victim) {
        state.match.add(MatchField.scoreOf(killer.team()), killScore);
    }

    @Override
    public void update() {
        boolean scoring = (state.tick() - state.match.get(MatchField.LIVE_AT)) % scoreTicks == 0;
        for (int index = 0; index < places.size(); index++) {
            contest(index);
            int owner = state.objectives.get(index).get(ObjectiveField.OWNER);
            if (owner != NO_TEAM && scoring) {
                state.match.add(MatchField.scoreOf(owner), 1);
            }
        }
    }

    @Override
    public int outcome(boolean timeUp) {
        return race.outcome(timeUp);
    }

    private void contest(int index) {
        Row<ObjectiveField> zone = state.objectives.get(index);
        int first = inside(zone, 0);
        int second = inside(zone, 1);
        zone.set(ObjectiveField.CONTESTED, first != 0 && second != 0);
        if (zone.is(ObjectiveField.CONTESTED)) {
            return;
        }
        int team = first != 0 ? 0 : second != 0 ? 1 : NO_TEAM;
        int effort = Math.min(MOST_EFFORT, LONE_EFFORT - 1 + Integer.bitCount(first | second));
        if (!zone.is(ObjectiveField.EFFORT) && team != zone.get(ObjectiveField.OWNER)) {
            zone.set(ObjectiveField.TAKER, team);
        }
        // Anyone else, and more slowly nobody at all, undoes the taker's work.
        boolean taking = team != NO_TEAM && team == zone.get(ObjectiveField.TAKER);
        zone.set(ObjectiveField.EFFORT, Math.max(0, zone.get(ObjectiveField.EFFORT) + (taking ? effort : -effort)));
        int needed = LONE_EFFORT * captureTicks;
        if (zone.get(ObjectiveField.EFFORT) >= needed) {
            capture(index, team, first | second);
        }
        if (!zone.is(ObjectiveField.EFFORT)) {
            zone.set(ObjectiveField.TAKER, NO_TEAM);
        }
        zone.set(ObjectiveField.PROGRESS, Fixed.ratio(zone.get(ObjectiveField.EFFORT), needed));
    }

    private void capture(int index, int team, int takers) {
        state.objectives.get(index).set(ObjectiveField.OWNER, team);
        state.objectives.get(index).set(ObjectiveField.EFFORT, 0);
        for (int left = takers; left != 0; left &= left - 1) {
            Row<Score> score = state.player(Integer.numberOfTrailingZeros(left)).score;
            score.add(Score.POINTS, capturePoints);
            score.add(Score.OBJECTIVES, countsCaptures ? 1 : 0);
        }
        Objective objective = places.get(index);
        centre.set(objective.x(), objective.y(), objective.z());
        events.announce(Topics.ZONE_CAPTURED, state.player(Integer.numberOfTrailingZeros(takers)), index, centre);
    }

    /** A bit for each living member of a team who stands in an objective. */
    private int inside(Row<ObjectiveField> zone, int team) {
        int slots = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            if (player.alive() && player.team() == team && ObjectiveReach.standsIn(zone, player)) {
                slots |= 1 << slot;
            }
        }
        return slots;
    }
}
