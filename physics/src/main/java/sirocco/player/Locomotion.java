package sirocco.player;

import sirocco.core.body.Stride;
import sirocco.core.config.Config;
import sirocco.core.content.MovementTuning;
import sirocco.core.input.Input;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

/** What changes a player's velocity: walking, sprinting, sliding, jumping and falling. */
final class Locomotion {
    private final Mover mover;
    private final MovementTuning tuning;
    private final Vec wish = new Vec();

    Locomotion(Mover mover) {
        this.mover = mover;
        tuning = mover.tuning;
    }

    void rememberJump() {
        mover.countDown(Body.JUMP_BUFFER);
        if (mover.pressed(Input.JUMP) && !mover.body.is(Body.PRONE)) {
            mover.body.set(Body.JUMP_BUFFER, tuning.jump().bufferTicks());
        }
    }

    void accelerate() {
        Row<Body> body = mover.body;
        mover.countDown(Body.STAGGER);
        body.set(Body.SPRINTING, wantsToSprint());
        sprintTactically();
        wish.set(0, 0, 0);
        if (mover.wantsToMove()) {
            wish.look(body.get(Body.YAW) + mover.bearing(), 0).scale(topSpeed());
        }
        if (body.is(Body.SLIDE_TICKS)) {
            slide();
        } else if (mover.grounded()) {
            steer(groundAcceleration());
        } else if (mover.wantsToMove()) {
            steer(tuning.airControl());
        }
    }

    void jumpOrFall() {
        Row<Body> body = mover.body;
        if (body.is(Body.JUMP_BUFFER) && (mover.grounded() || body.is(Body.EDGE_GRACE))) {
            body.set(Body.JUMP_BUFFER, 0);
            body.set(Body.EDGE_GRACE, 0);
            body.set(Body.SLIDE_TICKS, 0);
            body.set(Body.GROUNDED, false);
            mover.velocity.y = tuning.jump().speed();
            mover.announce(Topics.PLAYER_JUMP, mover.groundSpeed());
        }
        fall();
    }

    void fall() {
        if (!mover.grounded()) {
            mover.countDown(Body.EDGE_GRACE);
            mover.velocity.y = Math.max(-tuning.terminalSpeed(), mover.velocity.y - Mover.perTick(tuning.gravity()));
        }
    }

    void limitSpeed(int limit) {
        int speed = mover.groundSpeed();
        if (speed > limit) {
            Vec velocity = mover.velocity;
            int kept = Fixed.div(limit, speed);
            velocity.set(Fixed.mul(velocity.x, kept), velocity.y, Fixed.mul(velocity.z, kept));
        }
    }

    /** Adds the tick's travel to the player's distance and stride, and announces a foot that came down. */
    void countStrides(Vec start) {
        long dx = (long) mover.position.x - start.x;
        long dz = (long) mover.position.z - start.z;
        int travelled = (int) Fixed.root(dx * dx + dz * dz);
        mover.player.score.add(Score.DISTANCE, travelled);
        Row<Body> body = mover.body;
        if (travelled == 0 || !mover.grounded() || body.is(Body.SLIDE_TICKS)) {
            return;
        }
        int speed = travelled * Config.TICK_RATE;
        long steps = body.getLong(Body.STRIDE) / Fixed.ONE;
        body.add(Body.STRIDE, Fixed.div(travelled, Stride.length(speed)));
        if (body.getLong(Body.STRIDE) / Fixed.ONE > steps) {
            mover.announce(Topics.PLAYER_FOOTSTEP, speed);
        }
    }

    /** A second tap on sprint begins it, and it ends with the sprint or when its time is up. */
    private void sprintTactically() {
        Row<Body> body = mover.body;
        MovementTuning.TacticalTuning tactical = tuning.tactical();
        mover.countDown(Body.TACTICAL_TICKS);
        mover.countDown(Body.TACTICAL_REST);
        if (!body.is(Body.SPRINTING)) {
            body.set(Body.TACTICAL_TICKS, 0);
        } else if (mover.pressed(Input.SPRINT) && body.is(Body.SPRINT_TAP) && !body.is(Body.TACTICAL_REST)) {
            body.set(Body.TACTICAL_TICKS, tactical.ticks());
        }
        if (body.is(Body.TACTICAL_TICKS)) {
            body.set(Body.TACTICAL_REST, tactical.restTicks());
        }
        mover.countDown(Body.SPRINT_TAP);
        if (mover.held(Input.SPRINT)) {
            body.set(Body.SPRINT_TAP, tactical.tapTicks());
        }
    }

    private boolean wantsToSprint() {
        return mover.held(Input.SPRINT)
                && mover.headsForward()
                && !mover.held(Input.CROUCH)
                && mover.body.get(Body.CROUCH) < Fixed.HALF
                && !mover.player.arms.is(Arms.BLOCKS_SPRINT)
                && (mover.grounded() || mover.body.is(Body.SPRINTING));
    }

    private int topSpeed() {
        Row<Body> body = mover.body;
        int speed = Fixed.lerp(
                body.is(Body.SPRINTING) ? tuning.sprintSpeed() : tuning.speed(),
                tuning.crouchedSpeed(),
                body.get(Body.CROUCH));
        speed = Fixed.lerp(speed, Fixed.mul(tuning.speed(), tuning.prone().speed()), body.get(Body.PRONE));
        speed = body.is(Body.TACTICAL_TICKS)
                ? Fixed.mul(speed, tuning.tactical().boost())
                : speed;
        speed = slowed(speed, tuning.backward(), (Fixed.ONE - Angle.cos(mover.bearing())) / 2);
        speed = slowed(speed, tuning.leaning(), Math.abs(body.get(Body.LEAN)));
        speed = slowed(speed, tuning.landing().staggered(), body.is(Body.STAGGER) ? Fixed.ONE : 0);
        speed = Fixed.mul(speed, mover.player.arms.get(Arms.MOBILITY));
        return Math.min(tuning.terminalSpeed(), Fixed.mul(speed, mover.player.vitals.get(Vitals.SPEED)));
    }

    private static int slowed(int speed, int factor, int extent) {
        return Fixed.mul(speed, Fixed.lerp(Fixed.ONE, factor, extent));
    }

    /** Beyond a walk speed comes slowly, though turning stays sharp. */
    private int groundAcceleration() {
        if (!mover.wantsToMove()) {
            return tuning.braking();
        }
        long pace = mover.velocity.dot(mover.velocity);
        boolean gathering = pace > (long) tuning.speed() * tuning.speed() && mover.velocity.dot(wish) > pace;
        return gathering ? tuning.sprintAcceleration() : tuning.acceleration();
    }

    /** A slide can be bent a little, but only loses speed. */
    private void slide() {
        int speed = mover.groundSpeed();
        if (mover.wantsToMove()) {
            wish.normalize();
            wish.scale(speed);
            steer(tuning.slide().steering());
        }
        limitSpeed(Math.max(
                0, speed - (mover.grounded() ? Mover.perTick(tuning.slide().friction()) : 0)));
    }

    /** Moves the level velocity straight toward the wish. No way of turning or strafing beats the top speed. */
    private void steer(int acceleration) {
        int change = Mover.perTick(acceleration);
        Vec velocity = mover.velocity;
        wish.set(wish.x - velocity.x, 0, wish.z - velocity.z);
        if (wish.dot(wish) > (long) change * change) {
            wish.scale(Fixed.div(change, wish.length()));
        }
        velocity.add(wish);
    }
}
