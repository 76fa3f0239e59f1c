package sirocco.rules;

import java.util.List;
import sirocco.core.config.Config;
import sirocco.core.content.Tuning;
import sirocco.core.level.Objective;
import sirocco.core.match.Match;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Body;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;

/** The objectives: a team takes one by standing in it alone, and each one that it holds earns points. */
final class Domination {
    private static final int NO_TEAM = -1;

    /** An objective reaches from a little below its floor to just under the storey above. */
    private static final int BELOW = Fixed.centimetres(50);

    private static final int ABOVE = Fixed.centimetres(250);

    /** A lone player's effort in a tick. Each helper adds one, up to the most that counts. */
    private static final int LONE_EFFORT = 2;

    private static final int MOST_EFFORT = 4;

    private final MatchState state;
    private final Tuning tuning;
    private final PlayerEvents herald;
    private final List<Objective> objectives;
    private final Vec centre = new Vec();

    Domination(Match match, PlayerEvents herald) {
        this.state = match.state;
        this.tuning = match.setup.content().tuning();
        this.herald = herald;
        List<Objective> all = match.setup.level().objectives();
        objectives = all.stream()
                .limit(match.setup.rules().mode() == Mode.DOM ? 3 : 0)
                .toList();
        state.clearObjectives();
        objectives.forEach(place -> state.addObjective(ObjectiveField.ZONE, place));
    }

    void update() {
        for (int index = 0; index < objectives.size() && !state.match.is(MatchField.OVER_AT); index++) {
            contest(index);
            int owner = state.objectives.get(index).get(ObjectiveField.OWNER);
            if (owner != NO_TEAM && state.tick() % tuning.domination().scoreTicks() == 0) {
                state.match.add(Scoring.scoreOf(owner), 1);
            }
        }
    }

    private void contest(int index) {
        Row<ObjectiveField> zone = state.objectives.get(index);
        int first = inside(objectives.get(index), 0);
        int second = inside(objectives.get(index), 1);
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
        int needed = LONE_EFFORT * tuning.domination().captureTicks();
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
            state.player(Integer.numberOfTrailingZeros(left))
                    .score
                    .add(Score.POINTS, tuning.points().capture());
        }
        Objective objective = objectives.get(index);
        centre.set(objective.x(), objective.y(), objective.z());
        herald.announce(Topics.ZONE_CAPTURED, state.player(Integer.numberOfTrailingZeros(takers)), index, centre);
    }

    /** A bit for each living member of a team who stands in an objective. */
    private int inside(Objective objective, int team) {
        int slots = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            if (player.alive() && player.team() == team) {
                long east = (long) player.body.get(Body.X) - objective.x();
                long south = (long) player.body.get(Body.Z) - objective.z();
                int up = player.body.get(Body.Y) - objective.y();
                boolean within = east * east + south * south <= (long) objective.radius() * objective.radius();
                slots |= within && up >= -BELOW && up <= ABOVE ? 1 << slot : 0;
            }
        }
        return slots;
    }
}
