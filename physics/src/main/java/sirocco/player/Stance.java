package sirocco.player;

import sirocco.core.body.BodyCapsule;
import sirocco.core.body.HitShapes;
import sirocco.core.body.Joint;
import sirocco.core.body.Posture;
import sirocco.core.bus.EventBus;
import sirocco.core.content.MovementTuning;
import sirocco.core.input.Input;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Sweep;
import sirocco.core.state.Activity;
import sirocco.core.state.Body;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

/** The shape that a body takes: its look, crouch, slide and lean, and where they put the eye. */
final class Stance {
    /** A leaning head keeps this clear of walls, which is more than the camera's near plane needs. */
    private static final int HEAD_ROOM = Fixed.centimetres(16);

    /** The eye makes up one part in this many of its lag behind the feet each tick, and at least the length given. */
    private static final int STEP_EASING = 9;

    private static final int LEAST_EASING = Fixed.millimetres(1);

    private final Mover mover;
    private final MovementTuning tuning;
    private final EventBus bus;

    /** The fractions by which a posture changes in a tick. */
    private final int crouchRate;

    private final int leanRate;
    private final Posture posture = new Posture();
    private final Sweep head = new Sweep();
    private final Vec eye = new Vec();

    Stance(Mover mover, EventBus bus) {
        this.mover = mover;
        tuning = mover.tuning;
        this.bus = bus;
        crouchRate = Fixed.ONE / tuning.crouchTicks() + 1;
        leanRate = Fixed.ONE / tuning.leanTicks() + 1;
        head.radius = HEAD_ROOM;
        head.height = 2 * HEAD_ROOM;
    }

    void look() {
        long input = mover.player.input();
        mover.body.set(Body.YAW, Input.yaw(input));
        mover.body.set(Body.PITCH, Input.pitch(input));
    }

    void crouchAndSlide() {
        Row<Body> body = mover.body;
        mover.countDown(Body.SLIDE_COOLDOWN);
        mover.countDown(Body.SLIDE_TICKS);
        if (body.is(Body.SLIDE_TICKS) && mover.groundSpeed() < tuning.crouchedSpeed()) {
            body.set(Body.SLIDE_TICKS, 0);
        }
        if (mover.pressed(Input.CROUCH) && canSlide()) {
            beginSlide();
        }
        boolean sliding = body.is(Body.SLIDE_TICKS);
        body.set(Body.SLIDE, Fixed.approach(body.get(Body.SLIDE), sliding ? Fixed.ONE : 0, crouchRate));
        boolean kneels = mover.held(Input.CROUCH) || Activity.of(mover.player) == Activity.WORK;
        if (sliding || kneels || body.is(Body.MANTLE) || body.is(Body.LYING) || body.is(Body.PRONE)) {
            body.set(Body.CROUCH, Math.min(Fixed.ONE, body.get(Body.CROUCH) + crouchRate));
        } else if (body.is(Body.CROUCH)) {
            riseIfThereIsRoom();
        }
    }

    void lean() {
        Row<Body> body = mover.body;
        boolean busy = body.is(Body.SPRINTING)
                || body.is(Body.SLIDE)
                || body.is(Body.MANTLE)
                || body.is(Body.PRONE)
                || !mover.grounded();
        int side = (mover.held(Input.LEAN_RIGHT) ? Fixed.ONE : 0) - (mover.held(Input.LEAN_LEFT) ? Fixed.ONE : 0);
        int lean = Fixed.approach(body.get(Body.LEAN), busy ? 0 : side, leanRate);
        body.set(Body.LEAN, lean == 0 ? 0 : Fixed.mul(lean, roomToLean(lean)));
    }

    void placeEye() {
        Row<Body> body = mover.body;
        int lag = body.get(Body.STEP_LAG);
        lag = Fixed.approach(lag, 0, Math.max(LEAST_EASING, Math.abs(lag) / STEP_EASING));
        body.set(Body.STEP_LAG, lag);
        HitShapes.locate(Joint.HEAD, posture.read(mover.player), eye).y += lag;
        body.write(Body.EYE_X, eye);
    }

    private boolean canSlide() {
        return mover.body.is(Body.SPRINTING)
                && mover.grounded()
                && !mover.body.is(Body.SLIDE_COOLDOWN)
                && mover.groundSpeed() >= tuning.slide().entry();
    }

    private void beginSlide() {
        mover.velocity.scale(tuning.slide().boost());
        mover.body.set(Body.SLIDE_TICKS, tuning.slide().ticks());
        mover.body.set(Body.SLIDE_COOLDOWN, tuning.slide().cooldownTicks());
        mover.announce(Topics.PLAYER_SLIDE, mover.groundSpeed());
    }

    private void riseIfThereIsRoom() {
        int crouch = mover.body.get(Body.CROUCH);
        int risen = Math.max(0, crouch - crouchRate);
        if (!mover.probe(0, BodyCapsule.height(risen, 0) - BodyCapsule.height(crouch, 0), 0)
                .hit()) {
            mover.body.set(Body.CROUCH, risen);
        }
    }

    /** The fraction of the way from upright to this lean that the head can go. */
    private int roomToLean(int lean) {
        posture.read(mover.player).position.set(mover.position);
        posture.lean = 0;
        HitShapes.locate(Joint.HEAD, posture, head.from);
        posture.lean = lean;
        HitShapes.locate(Joint.HEAD, posture, head.motion).subtract(head.from);
        head.from.y -= HEAD_ROOM;
        return bus.ask(Topics.PHYSICS_SWEEP, head).fraction;
    }
}
