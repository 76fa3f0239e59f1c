package sirocco.player;

import java.util.stream.Stream;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Sweep;

/** Carries a capsule along its velocity, sliding along what it meets and stepping onto what is low enough. */
final class SlideMove {
    private static final int MAX_PLANES = 4;

    /** A push off each plane, in units of the last place, that outweighs the rounding of a clipped motion. */
    private static final int NUDGE = 4;

    /** A step is taken only if it gains this much ground, unshifted and squared. */
    private static final long LEAST_GAIN = 64;

    private final Mover mover;
    private final Vec[] planes = Stream.generate(Vec::new).limit(MAX_PLANES).toArray(Vec[]::new);
    private final Vec motion = new Vec();
    private final Vec crease = new Vec();
    private final Vec start = new Vec();
    private final Vec startVelocity = new Vec();
    private final Vec slid = new Vec();
    private final Vec slidVelocity = new Vec();

    SlideMove(Mover mover) {
        this.mover = mover;
    }

    /** Moves for one part in so many of a second. */
    void slideAlongWalls(int parts) {
        start.set(mover.position);
        startVelocity.set(mover.velocity);
        if (slide(parts) && mover.grounded()) {
            tryStepping(parts);
        }
    }

    /** Makes the same move from a step higher, and keeps it if that gets farther and ends on a floor. */
    private void tryStepping(int parts) {
        slid.set(mover.position);
        slidVelocity.set(mover.velocity);
        mover.position.set(start);
        mover.velocity.set(startVelocity);
        mover.travel(0, BodyCapsule.STEP_HEIGHT + GroundContact.REACH, 0);
        slide(parts);
        boolean better = progress(mover.position) > progress(slid) + LEAST_GAIN
                && GroundContact.isFloor(mover.travel(0, start.y - mover.position.y - GroundContact.REACH, 0));
        if (!better) {
            mover.position.set(slid);
            mover.velocity.set(slidVelocity);
        }
    }

    private long progress(Vec end) {
        long dx = (long) end.x - start.x;
        long dz = (long) end.z - start.z;
        return dx * dx + dz * dz;
    }

    /** Says whether a wall of the level was in the way. */
    private boolean slide(int parts) {
        Vec velocity = mover.velocity;
        motion.set(velocity.x / parts, velocity.y / parts, velocity.z / parts);
        boolean walled = false;
        for (int met = 0; met < MAX_PLANES; met++) {
            Sweep sweep = mover.travel(motion.x, motion.y, motion.z);
            if (!sweep.hit()) {
                break;
            }
            motion.scale(Fixed.ONE - sweep.fraction);
            Vec plane = planes[met].set(sweep.normal);
            if (GroundContact.isFloor(sweep)) {
                followSlope(plane);
                continue;
            }
            walled |= sweep.blocker == Config.NOBODY;
            if (mover.grounded()) {
                plane.y = 0;
                plane.normalize();
            }
            int rising = Math.max(0, velocity.y);
            clip(motion, met);
            clip(velocity, met);
            velocity.y = Math.min(velocity.y, rising);
        }
        return walled;
    }

    /** A floor bends the motion up or down and leaves its heading and level speed alone. */
    private void followSlope(Vec floor) {
        motion.y = NUDGE - (int) (((long) floor.x * motion.x + (long) floor.z * motion.z) / floor.y);
        mover.velocity.y = Math.max(0, mover.velocity.y);
    }

    /** Takes out what goes into the newest plane. If that leads into an older one, only their crease is left. */
    private void clip(Vec vector, int newest) {
        Vec plane = planes[newest];
        vector.addScaled(plane, Math.max(0, -Fixed.narrow(vector.dot(plane))) + NUDGE);
        for (int older = 0; older < newest; older++) {
            Vec other = planes[older];
            if (vector.dot(other) < 0 && other.y < BodyCapsule.WALKABLE_NORMAL) {
                crease.set(
                        Fixed.narrow((long) plane.y * other.z - (long) plane.z * other.y),
                        Fixed.narrow((long) plane.z * other.x - (long) plane.x * other.z),
                        Fixed.narrow((long) plane.x * other.y - (long) plane.y * other.x));
                crease.normalize();
                int along = Fixed.narrow(vector.dot(crease));
                vector.set(crease).scale(along);
                if (along != 0) {
                    vector.addScaled(plane, NUDGE).addScaled(other, NUDGE);
                }
                return;
            }
        }
    }
}
