package sirocco.physics;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.level.Bounds;
import sirocco.core.level.Fixture;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Sweep;
import sirocco.core.state.PlayerRow;

/**
 * Moves an upright capsule until it meets a solid or a player. Each plane of a solid is pushed out by the capsule's
 * extent along its normal, which turns the capsule into a point and the sweep into a ray.
 */
final class Sweeper {
    /** Gap left before whatever stops a sweep. Any smaller and rounding can start the next one inside a brush. */
    static final int SKIN = Fixed.millimetres(2);

    /**
     * A sweep is stopped only if it would come this close. Sliding along a wall a whole skin away therefore passes the
     * seams between its brushes untouched.
     */
    private static final int SHELL = SKIN / 2;

    private final PhaseLookup phases;
    private final @Nullable PlayerBodies crowd;

    /** One for each slot, after one for the sweeps that are nobody's. */
    private final Neighbourhood[] neighbourhoods = new Neighbourhood[Config.MAX_PLAYERS + 1];

    private final Vec low = new Vec();
    private final Vec high = new Vec();
    private final Vec centre = new Vec();
    private final Vec direction = new Vec();
    private final Vec bottom = new Vec();
    private final Vec top = new Vec();
    private final RayShapes shapes = new RayShapes();

    /** Half the length of the capsule's axis, and the fraction of the motion at which it first touches anything. */
    private int half;

    private int firstTouch;

    Sweeper(CollisionWorld world, PhaseLookup phases, @Nullable PlayerBodies crowd) {
        this.phases = phases;
        this.crowd = crowd;
        Arrays.setAll(neighbourhoods, mover -> new Neighbourhood(world));
    }

    void sweep(Sweep sweep) {
        sweep(sweep, neighbourhoods[sweep.mover + 1], sweep.mover != Config.NOBODY);
    }

    /** Sweeps a thrown ball, which every player but its {@code mover} stops. */
    void sweepBall(Sweep sweep) {
        sweep(sweep, neighbourhoods[0], true);
    }

    private void sweep(Sweep sweep, Neighbourhood near, boolean meetsPlayers) {
        begin(sweep);
        near.cover(low, high);
        for (int i = 0; i < near.count; i++) {
            if (inTheWay(near.solids[i].bounds) && near.solids[i].isThere(phases)) {
                meet(near.solids[i], sweep);
            }
        }
        if (meetsPlayers && crowd != null) {
            meetPlayers(crowd, sweep);
        }
        sweep.end.set(sweep.from).addScaled(sweep.motion, sweep.fraction);
    }

    private void begin(Sweep sweep) {
        sweep.fraction = Fixed.ONE;
        sweep.blocker = Config.NOBODY;
        sweep.fixture = Fixture.NONE;
        sweep.startedInside = false;
        firstTouch = Integer.MAX_VALUE;
        Vec from = sweep.from;
        Vec motion = sweep.motion;
        half = sweep.height / 2 - sweep.radius;
        centre.set(from.x, from.y + sweep.height / 2, from.z);
        int side = sweep.radius + SHELL;
        low.set(
                from.x + Math.min(motion.x, 0) - side,
                from.y + Math.min(motion.y, 0) - SHELL,
                from.z + Math.min(motion.z, 0) - side);
        high.set(
                from.x + Math.max(motion.x, 0) + side,
                from.y + Math.max(motion.y, 0) + sweep.height + SHELL,
                from.z + Math.max(motion.z, 0) + side);
    }

    private boolean inTheWay(Bounds box) {
        int apart = (high.x - box.minX())
                | (high.y - box.minY())
                | (high.z - box.minZ())
                | (box.maxX() - low.x)
                | (box.maxY() - low.y)
                | (box.maxZ() - low.z);
        return apart >= 0;
    }

    private void meet(Solid solid, Sweep sweep) {
        int[] hull = solid.hull;
        int planes = clearOfBevels(solid) ? solid.faces.length : hull.length;
        long enter = -1;
        long leave = Fixed.ONE;
        int facing = 0;
        long facingGap = Long.MIN_VALUE;
        for (int at = 0; at < planes; at += Solid.PLANE) {
            long before = gap(hull, at, sweep.radius) - (long) SHELL * Fixed.ONE;
            long after = before + approach(hull, at, sweep.motion);
            if (before > 0 && after > 0) {
                return;
            }
            if (before > 0) {
                long crossing = before * Fixed.ONE / (before - after);
                if (crossing > enter) {
                    enter = crossing;
                    facing = at;
                }
            } else {
                if (after > 0) {
                    leave = Math.min(leave, before * Fixed.ONE / (before - after));
                }
                if (enter < 0 && before > facingGap) {
                    facingGap = before;
                    facing = at;
                }
            }
        }
        // A capsule that is touching already, or inside, may move any way but deeper.
        sweep.startedInside |= enter < 0 && facingGap < -(long) SKIN * Fixed.ONE;
        long closing = -approach(hull, facing, sweep.motion);
        if (closing > 0 && enter <= leave && enter < firstTouch) {
            firstTouch = (int) enter;
            long room = gap(hull, facing, sweep.radius) - (long) SKIN * Fixed.ONE;
            sweep.fraction = (int) Math.max(0, Math.min(Fixed.ONE - 1, room * Fixed.ONE / closing));
            sweep.normal.set(hull[facing], hull[facing + 1], hull[facing + 2]);
            sweep.surface = solid.surface;
            sweep.fixture = solid.fixture;
        }
    }

    /** Whether the whole sweep stays over the flat top of a box, as it does on most floors. */
    private boolean clearOfBevels(Solid solid) {
        Bounds box = solid.bounds;
        return solid.isBox()
                && low.y > box.minY()
                && ((low.x > box.minX() && high.x < box.maxX()) || (low.z > box.minZ() && high.z < box.maxZ()));
    }

    /** How far the capsule starts in front of a plane, unshifted. */
    private long gap(int[] hull, int at, int radius) {
        long height = (long) hull[at] * centre.x + (long) hull[at + 1] * centre.y + (long) hull[at + 2] * centre.z;
        return height - (long) Math.abs(hull[at + 1]) * half - (long) (hull[at + 3] + radius) * Fixed.ONE;
    }

    private static long approach(int[] hull, int at, Vec motion) {
        return (long) hull[at] * motion.x + (long) hull[at + 1] * motion.y + (long) hull[at + 2] * motion.z;
    }

    private void meetPlayers(PlayerBodies players, Sweep sweep) {
        int others = players.near(low, high, 0);
        if (sweep.mover != Config.NOBODY) {
            others &= ~(1 << sweep.mover);
        }
        for (; others != 0; others &= others - 1) {
            PlayerRow other = players.player(Integer.numberOfTrailingZeros(others));
            other.position(bottom);
            if (other.alive() && besideTheWay(bottom)) {
                meet(other, sweep);
            }
        }
    }

    private boolean besideTheWay(Vec feet) {
        int side = BodyCapsule.RADIUS;
        return feet.x + side > low.x && feet.x - side < high.x && feet.z + side > low.z && feet.z - side < high.z;
    }

    /** Two upright capsules touch where the middle of one enters a capsule of both their lengths and radii. */
    private void meet(PlayerRow other, Sweep sweep) {
        top.set(bottom).y += BodyCapsule.height(other.body) - BodyCapsule.RADIUS + half;
        bottom.y += BodyCapsule.RADIUS - half;
        int length = direction.set(sweep.motion).normalize();
        int radius = sweep.radius + BodyCapsule.RADIUS + SHELL;
        int distance = shapes.capsule(centre, direction, bottom, top, radius);
        if (distance >= length) {
            return;
        }
        int touch = Fixed.div(distance, length);
        int lowest = bottom.y;
        int highest = top.y;
        Vec outward = top.set(centre).addScaled(direction, distance);
        outward.set(outward.x - bottom.x, outward.y - Fixed.clamp(outward.y, lowest, highest), outward.z - bottom.z);
        if (outward.dot(sweep.motion) < 0 && touch < firstTouch) {
            firstTouch = touch;
            sweep.fraction = Fixed.div(Math.max(0, distance - SHELL), length);
            sweep.normal.set(outward).normalize();
            sweep.surface = Surface.FLESH;
            sweep.blocker = other.slot;
            sweep.fixture = Fixture.NONE;
        }
    }
}
