package sirocco.player;

import java.util.List;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.content.MovementTuning;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.query.Sweep;
import sirocco.core.state.Body;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

/** Keeps feet on the floor down stairs and slopes, and notices when they leave it or land. */
final class GroundContact {
    /** A floor this close under the feet is being stood on. */
    static final int REACH = Fixed.millimetres(8);

    /** The eye never trails farther above the feet than this, which keeps it under the capsule's top. */
    private static final int MOST_LAG_ABOVE = Fixed.centimetres(22);

    /** A slower landing is a step, and makes no event. */
    private static final int LEAST_LANDING = Fixed.of(2);

    private static final List<Surface> SURFACES = List.of(Surface.values());

    private final Mover mover;
    private final MovementTuning tuning;

    GroundContact(Mover mover) {
        this.mover = mover;
        tuning = mover.tuning;
    }

    /** Whether a sweep ended on something to stand on. Another player is not: one slides off a head. */
    static boolean isFloor(Sweep sweep) {
        return sweep.hit() && sweep.normal.y >= BodyCapsule.WALKABLE_NORMAL && sweep.blocker == Config.NOBODY;
    }

    static Surface surfaceUnder(Row<Body> body) {
        return SURFACES.get(body.get(Body.SURFACE));
    }

    /** Finishes a move that began at the height and speed given. */
    void settle(int height, int fallSpeed) {
        Row<Body> body = mover.body;
        if (mover.grounded()) {
            if (findWithin(BodyCapsule.STEP_HEIGHT + REACH)) {
                int lag = body.get(Body.STEP_LAG) + height - mover.position.y;
                body.set(Body.STEP_LAG, Fixed.clamp(lag, -BodyCapsule.STEP_HEIGHT, MOST_LAG_ABOVE));
            } else {
                body.set(Body.GROUNDED, false);
                body.set(Body.EDGE_GRACE, tuning.jump().edgeGraceTicks());
                mover.velocity.y = 0;
            }
        } else if (fallSpeed >= 0 && findWithin(REACH)) {
            land(fallSpeed);
        } else if (fallSpeed >= Mover.perTick(tuning.gravity()) && mover.position.y >= height) {
            // Wedged between slopes too steep to stand on, a player may at least jump.
            body.set(Body.EDGE_GRACE, tuning.jump().edgeGraceTicks());
        }
    }

    /** Stands on the floor if there is one within the depth. */
    boolean findWithin(int depth) {
        Sweep sweep = mover.probe(0, -depth, 0);
        if (!isFloor(sweep)) {
            return false;
        }
        mover.position.set(sweep.end);
        mover.velocity.y = 0;
        mover.body.set(Body.GROUNDED, true);
        mover.body.set(Body.GROUND_Y, sweep.end.y);
        mover.body.set(Body.SURFACE, sweep.surface.ordinal());
        return true;
    }

    private void land(int speed) {
        mover.body.set(
                Body.STAGGER,
                Math.max(0, speed - tuning.landing().staggerSpeed())
                        / tuning.landing().staggerStep());
        if (speed >= LEAST_LANDING) {
            mover.announce(Topics.PLAYER_LAND, speed);
        }
    }
}
