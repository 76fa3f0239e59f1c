package sirocco.tools.review;

import org.joml.Vector3f;
import sirocco.core.config.Config;

/** How one player's aim stands toward one enemy, tick after tick. Angles are radians and lengths are metres. */
final class Gaze {
    /** The target is a ball round the chest that holds the head and the belt. */
    private static final float TARGET_RADIUS = 0.55f;

    private static final float LEAST_TOLERANCE = (float) Math.toRadians(1);

    /** Half of the view that counts as seen. */
    static final float VIEW = (float) Math.toRadians(45);

    /** A turn of 1,200 degrees a second that stops dead on a target is beyond a hand. */
    private static final float SNAP = (float) Math.toRadians(10);

    /** Long enough to bring a gun up out of a sprint. */
    private static final int SNAP_TO_SHOT_TICKS = Config.ticks(500);

    private static final int FORGET_TICKS = Config.ticks(1_000);

    /** A first shot later than this was a choice, not a reaction. */
    private static final int SLOWEST_REACTION_TICKS = Config.ticks(2_000);

    private static final int LEAST_TRACKING_TICKS = Config.ticks(600);
    private static final float LEAST_TRACKING_TRAVEL = 1.5f;

    /** So many tolerances across that a crosshair held still could not have covered the target all the way. */
    private static final float LEAST_TRACKING_SWEEP = 3;

    private static final int NEVER = Integer.MIN_VALUE / 2;

    private final PlayerFindings watcher;
    final PlayerFindings enemy;

    private float error;
    private int seenAt = NEVER;
    private int appearedAt = NEVER;
    private int snappedAt = NEVER;
    private float snapSize;
    private int firedAt = NEVER;

    private int trackingSince = NEVER;
    private boolean trackingCounted;
    private final Vector3f trackingFrom = new Vector3f();
    private final Vector3f trackingBearing = new Vector3f();

    /** One tick's view of the enemy. */
    static final class Look {
        int tick;
        final Vector3f target = new Vector3f();

        /** The unit direction from the eye to the target. */
        final Vector3f bearing = new Vector3f();

        float distance;

        /** The angle between the aim and the bearing. */
        float error;

        /** The angle by which the player turned on this tick. */
        float turn;

        boolean visible;
        boolean fired;
    }

    Gaze(PlayerFindings watcher, PlayerFindings enemy) {
        this.watcher = watcher;
        this.enemy = enemy;
    }

    void observe(Look look) {
        float tolerance = Math.max(LEAST_TOLERANCE, (float) Math.atan2(TARGET_RADIUS, look.distance));
        boolean onTarget = look.error <= tolerance;
        if (look.visible) {
            appearedAt = look.tick - seenAt > FORGET_TICKS ? look.tick : appearedAt;
            seenAt = look.tick;
        }
        if (onTarget && look.turn >= SNAP && error > SNAP) {
            snappedAt = look.tick;
            snapSize = look.turn;
        } else if (!onTarget) {
            snappedAt = NEVER;
        }
        if (look.fired && look.visible && onTarget) {
            shotAt(look.tick);
        }
        if (onTarget && look.tick - seenAt > FORGET_TICKS) {
            track(look, tolerance);
        } else {
            trackingSince = NEVER;
        }
        error = look.error;
    }

    private void shotAt(int tick) {
        watcher.engagements += tick - firedAt > FORGET_TICKS ? 1 : 0;
        firedAt = tick;
        if (tick - snappedAt <= SNAP_TO_SHOT_TICKS) {
            watcher.snaps.add(new PlayerFindings.Moment(
                    snappedAt, Math.round(Math.toDegrees(snapSize)) + "° onto " + enemy.name));
        }
        if (tick - appearedAt <= SLOWEST_REACTION_TICKS) {
            watcher.reactions.add(tick - appearedAt);
            int millis = PlayerFindings.millis(tick - appearedAt);
            if (millis < Flag.FAST_MILLIS) {
                watcher.fastReactions.add(new PlayerFindings.Moment(appearedAt, millis + " ms on " + enemy.name));
            }
        }
        snappedAt = NEVER;
        appearedAt = NEVER;
    }

    private void track(Look look, float tolerance) {
        if (trackingSince == NEVER) {
            trackingSince = look.tick;
            trackingCounted = false;
            trackingFrom.set(look.target);
            trackingBearing.set(look.bearing);
        } else if (trackingCounted) {
            watcher.trackingTicks++;
        } else if (look.tick - trackingSince >= LEAST_TRACKING_TICKS
                && trackingFrom.distance(look.target) >= LEAST_TRACKING_TRAVEL
                && trackingBearing.angle(look.bearing) >= LEAST_TRACKING_SWEEP * tolerance) {
            trackingCounted = true;
            watcher.trackingTicks += look.tick - trackingSince;
            watcher.trackings.add(
                    new PlayerFindings.Moment(trackingSince, enemy.name + " at " + Math.round(look.distance) + " m"));
        }
    }
}
