package sirocco.ai.tactics;

import sirocco.ai.bot.BotWorld;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.content.Tuning;
import sirocco.core.level.Brush;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Solves the arc that carries a thrown grenade to a point, and checks that nothing is in its way. */
final class GrenadeArc {
    private static final int PIECES = 6;

    /** The end of the arc is not checked: a grenade that comes down there is near enough. */
    private static final int CHECKED = Fixed.ratio(9, 10);

    /** About the longest throw on level ground. */
    final int farthest;

    /** The angles to look along, and the ticks in the air, once {@link #solve} has said yes. */
    int yaw;

    int pitch;
    int ticks;

    private final BotWorld world;
    private final Vec launch = new Vec();
    private final Vec from = new Vec();
    private final Vec to = new Vec();

    GrenadeArc(BotWorld world) {
        this.world = world;
        int speed = world.content.tuning().throwing().speed();
        farthest =
                (int) Math.min(Fixed.of(100), (long) speed * speed / BodyCapsule.GRAVITY + BodyCapsule.STANDING_HEIGHT);
    }

    /** Tries the flat arc and then the high one. */
    boolean solve(Vec eye, Vec target) {
        Tuning.Throw throwing = world.content.tuning().throwing();
        long dx = (long) target.x - eye.x;
        long dz = (long) target.z - eye.z;
        int across = (int) Fixed.root(dx * dx + dz * dz);
        // With r = v²/g, the tangent of the angle is (r ± √(r² - x² - 2ry)) / x.
        long reach = (long) throwing.speed() * throwing.speed() / BodyCapsule.GRAVITY;
        long square = reach * reach - (long) across * across - 2 * reach * (target.y - eye.y);
        if (square < 0) {
            return false;
        }
        yaw = BotWorld.yaw(eye, target);
        for (int sign = -1; sign <= 1; sign += 2) {
            int angle = Angle.atan2((int) (reach + sign * Fixed.root(square)), across);
            int seconds = Fixed.div(across, Math.max(Fixed.ONE, Fixed.mul(throwing.speed(), Angle.cos(angle))));
            pitch = angle - throwing.loft();
            ticks = Fixed.mul(Config.TICK_RATE, seconds);
            if (clear(eye, launch.look(yaw, angle).scale(throwing.speed()), Fixed.mul(seconds, CHECKED))) {
                return true;
            }
        }
        return false;
    }

    private boolean clear(Vec eye, Vec velocity, int seconds) {
        to.set(eye);
        for (int piece = 1; piece <= PIECES; piece++) {
            int time = seconds * piece / PIECES;
            from.set(to);
            to.set(eye).addScaled(velocity, time).y -= Fixed.mul(BodyCapsule.GRAVITY / 2, Fixed.mul(time, time));
            if (!world.clear(from, to, Brush.BODIES)) {
                return false;
            }
        }
        return true;
    }
}
