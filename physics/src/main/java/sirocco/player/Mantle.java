package sirocco.player;

import sirocco.core.body.BodyCapsule;
import sirocco.core.body.Ledge;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.MovementTuning;
import sirocco.core.input.Input;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Body;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

/** Climbs onto ledges and into windows: up first, then over. Both moves are sweeps, so nothing can be climbed into. */
final class Mantle {
    /** The fraction of a mantle by which the feet are level with the ledge. */
    private static final int RISEN = Fixed.ratio(65, 100);

    /** The feet pass this far over the ledge. */
    private static final int CLEARANCE = Fixed.centimetres(1);

    private final Mover mover;
    private final MovementTuning tuning;
    private final Ledge ledge;
    private final Vec top = new Vec();

    Mantle(Mover mover, EventBus bus) {
        this.mover = mover;
        tuning = mover.tuning;
        ledge = new Ledge(bus);
    }

    boolean underWay() {
        return mover.body.is(Body.MANTLE);
    }

    /** A jump at a ledge becomes a mantle, and so does holding jump on meeting one in the air. */
    boolean tryToBegin() {
        Row<Body> body = mover.body;
        boolean asked = body.is(Body.JUMP_BUFFER) || (mover.held(Input.JUMP) && !mover.grounded());
        if (!asked || body.is(Body.PRONE) || !mover.headsForward() || mover.velocity.y < -BodyCapsule.SAFE_LANDING) {
            return false;
        }
        Vec feet = mover.position;
        int base = Math.min(feet.y, body.get(Body.GROUND_Y));
        if (!ledge.find(feet, body.get(Body.YAW) + mover.bearing(), base + BodyCapsule.MANTLE_HEIGHT - feet.y)
                || (mover.grounded() && ledge.top.y - feet.y <= BodyCapsule.STEP_HEIGHT)) {
            return false;
        }
        body.set(Body.MANTLE, 1);
        body.set(Body.MANTLE_FROM_Y, feet.y);
        body.write(Body.MANTLE_TO_X, ledge.top);
        body.set(Body.JUMP_BUFFER, 0);
        body.set(Body.EDGE_GRACE, 0);
        body.set(Body.SLIDE_TICKS, 0);
        body.set(Body.SPRINTING, false);
        body.set(Body.TACTICAL_TICKS, 0);
        body.set(Body.GROUNDED, false);
        mover.announce(Topics.PLAYER_MANTLE, mover.groundSpeed());
        return true;
    }

    void climb() {
        Row<Body> body = mover.body;
        Vec feet = mover.position;
        body.read(Body.MANTLE_TO_X, top);
        int from = body.get(Body.MANTLE_FROM_Y);
        int ticks = tuning.mantle().ticks() + Fixed.mul(tuning.mantle().ticksPerMetre(), top.y - from);
        int before = body.get(Body.MANTLE);
        int done = Math.min(Fixed.ONE, before + Fixed.ONE / ticks + 1);
        int height = Fixed.lerp(from, top.y + CLEARANCE, Fixed.eased(Math.min(Fixed.ONE, Fixed.div(done, RISEN))));
        int share = Fixed.div(done - before, Fixed.ONE - before);
        int dx = Fixed.mul(top.x - feet.x, share);
        int dz = Fixed.mul(top.z - feet.z, share);
        mover.velocity.set(dx, height - feet.y, dz).scale(Fixed.of(Config.TICK_RATE));
        mover.travel(0, height - feet.y, 0);
        mover.travel(dx, 0, dz);
        body.set(Body.MANTLE, done == Fixed.ONE ? 0 : done);
        if (done == Fixed.ONE) {
            body.set(Body.GROUND_Y, feet.y);
            mover.velocity.y = 0;
            mover.velocity.normalize();
            mover.velocity.scale(mover.wantsToMove() ? tuning.mantle().exitSpeed() : 0);
        }
    }
}
