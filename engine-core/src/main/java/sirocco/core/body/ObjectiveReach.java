package sirocco.core.body;

import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.state.Body;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;

/** Which objective a player would work on by holding Use. Logic, the HUD's prompt and the bots ask the same question. */
public final class ObjectiveReach {
    /** An objective reaches from a little below its floor to just under the storey above. */
    private static final int BELOW = Fixed.centimetres(50);

    private static final int ABOVE = Fixed.centimetres(250);

    /** A thing that lies on the floor is within reach from this far above or below. */
    private static final int STOOP = Fixed.centimetres(120);

    private ObjectiveReach() {}

    /** The site at which the player can plant, the bomb that they can defuse, or {@link ObjectiveField#NO_ROW}. */
    public static int find(MatchState state, PlayerRow player, WallCheck walls) {
        if (!player.alive() || !player.body.is(Body.GROUNDED) || MatchPhase.of(state) != MatchPhase.LIVE) {
            return ObjectiveField.NO_ROW;
        }
        for (int i = 0; i < state.objectives.size(); i++) {
            Row<ObjectiveField> row = state.objectives.get(i);
            if (row.is(ObjectiveField.WORK_TICKS) && isOpenTo(row, state, player, walls)) {
                return i;
            }
        }
        return ObjectiveField.NO_ROW;
    }

    /** Whether a player stands on the ground of a zone or a site. */
    public static boolean standsIn(Row<ObjectiveField> ground, PlayerRow player) {
        return isWithin(ground, player, BELOW, ABOVE);
    }

    /** Whether a player is near enough to lay a hand on a bomb, a flag or a base. */
    public static boolean touches(Row<ObjectiveField> thing, PlayerRow player) {
        return isWithin(thing, player, STOOP, STOOP);
    }

    private static boolean isOpenTo(Row<ObjectiveField> row, MatchState state, PlayerRow player, WallCheck walls) {
        int worker = row.get(ObjectiveField.WORKER);
        if (row.get(ObjectiveField.OWNER) == player.team() || (worker != Config.NOBODY && worker != player.slot)) {
            return false;
        }
        return row.get(ObjectiveField.KIND) == ObjectiveField.SITE
                ? standsIn(row, player) && state.objectiveCarriedBy(player.slot) != ObjectiveField.NO_ROW
                : touches(row, player) && !walls.separates(player, row, ObjectiveField.X);
    }

    private static boolean isWithin(Row<ObjectiveField> row, PlayerRow player, int below, int above) {
        long east = (long) player.body.get(Body.X) - row.get(ObjectiveField.X);
        long south = (long) player.body.get(Body.Z) - row.get(ObjectiveField.Z);
        int up = player.body.get(Body.Y) - row.get(ObjectiveField.Y);
        long radius = row.get(ObjectiveField.RADIUS);
        return east * east + south * south <= radius * radius && up >= -below && up <= above;
    }
}
