package sirocco.physics;

import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Flight;
import sirocco.core.query.Sweep;

/** Flies thrown balls. Every move is a sweep, so no speed carries one through a wall or a player. */
final class Bouncer {
    private static final int MAX_BOUNCES_A_TICK = 3;

    /** A slower touch, in metres a second, is a roll: it makes no sound and does not rebound. */
    private static final int LEAST_BOUNCE = Fixed.centimetres(70);

    /** Metres a second squared that rolling takes off. */
    private static final int ROLLING_DRAG = Fixed.of(14);

    /** A body gives: a ball keeps this fraction of what it would keep off a wall. */
    private static final int SOFTNESS = Fixed.ratio(1, 3);

    /** A speed away from the surface that outweighs the rounding of the next move. */
    private static final int LIFT = 4 * Config.TICK_RATE;

    private final Sweeper sweeper;
    private final Sweep sweep = new Sweep();

    Bouncer(Sweeper sweeper) {
        this.sweeper = sweeper;
    }

    void fly(Flight ball) {
        ball.bounceSpeed = 0;
        ball.velocity.y -= BodyCapsule.GRAVITY / Config.TICK_RATE;
        sweep.radius = ball.radius;
        sweep.height = 2 * ball.radius;
        sweep.mover = ball.owner;
        sweep.from.set(ball.position).y -= ball.radius;
        int left = Fixed.ONE;
        for (int bounce = 0; bounce < MAX_BOUNCES_A_TICK; bounce++) {
            Vec velocity = sweep.motion.set(ball.velocity).scale(left);
            velocity.set(velocity.x / Config.TICK_RATE, velocity.y / Config.TICK_RATE, velocity.z / Config.TICK_RATE);
            sweeper.sweepBall(sweep);
            sweep.from.set(sweep.end);
            if (!sweep.hit() || !rebound(ball)) {
                break;
            }
            left -= Fixed.mul(left, sweep.fraction);
        }
        ball.position.set(sweep.from).y += ball.radius;
    }

    /** Turns the velocity away from the surface, and says whether the ball is still moving. */
    private boolean rebound(Flight ball) {
        Vec velocity = ball.velocity;
        int into = -Fixed.narrow(velocity.dot(sweep.normal));
        velocity.addScaled(sweep.normal, into);
        if (into >= LEAST_BOUNCE) {
            velocity.scale(ball.grip).addScaled(sweep.normal, Fixed.mul(into, ball.restitution));
            if (sweep.blocker != Config.NOBODY) {
                velocity.scale(SOFTNESS);
            }
            report(ball, into);
        } else if (sweep.normal.y >= BodyCapsule.WALKABLE_NORMAL && sweep.blocker == Config.NOBODY) {
            int speed = velocity.length();
            int slowed = speed - Math.max(into, ROLLING_DRAG / Config.TICK_RATE);
            if (slowed <= 0) {
                velocity.set(0, 0, 0);
                return false;
            }
            velocity.scale(Fixed.div(slowed, speed));
        }
        velocity.addScaled(sweep.normal, LIFT);
        return true;
    }

    private void report(Flight ball, int speed) {
        if (speed > ball.bounceSpeed) {
            ball.bounceSpeed = speed;
            ball.normal.set(sweep.normal);
            ball.surface = sweep.surface;
        }
    }
}
