package sirocco.player;

import sirocco.core.body.BodyCapsule;
import sirocco.core.bus.EventBus;
import sirocco.core.content.MovementTuning;
import sirocco.core.input.Input;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Sweep;
import sirocco.core.state.Body;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

/**
 * Lying down and getting up. The capsule holds only the head and chest, so this finds room for the legs behind it: a
 * player lies only as flat as that room allows, and wriggles forward to make more.
 */
final class Prone {
    /** The legs are felt for with a ball of this radius, which starts this far off the ground. */
    private static final int LEG_RADIUS = Fixed.centimetres(18);

    private static final int LEG_CLEARANCE = Fixed.centimetres(10);
    private static final int REACH = BodyCapsule.PRONE_LENGTH - LEG_RADIUS;

    /** A crouching player's boots already reach this far back. */
    private static final int CROUCHED_REACH = Fixed.centimetres(20);

    /** The boots may rest this far above or below the chest's ground, which a flight of stairs needs. */
    private static final int MOST_TILT = Fixed.centimetres(90);

    /** How far the boots rise or sink in a tick. */
    private static final int TILT_RATE = Fixed.centimetres(3);

    /** The speed of a wriggle, in metres a second for the whole of the room that is lacking. */
    private static final int WRIGGLE = 12;

    private final Mover mover;
    private final MovementTuning.ProneTuning tuning;
    private final EventBus bus;
    private final int rate;
    private final Sweep legs = new Sweep();
    private final Vec behind = new Vec();
    private final Vec boots = new Vec();

    /** The fraction of the way to prone for which this tick has room. */
    private int room;

    Prone(Mover mover, EventBus bus) {
        this.mover = mover;
        tuning = mover.tuning.prone();
        this.bus = bus;
        rate = Fixed.ONE / tuning.ticks() + 1;
        legs.radius = LEG_RADIUS;
        legs.height = 2 * LEG_RADIUS;
    }

    /** Prone is a toggle. A fresh press of jump, crouch or sprint gets up too, and so does leaving the ground. */
    void decide() {
        Row<Body> body = mover.body;
        if (mover.player.downed()) {
            body.set(Body.LYING, true);
        } else if (mover.asksFor(Input.PRONE)) {
            body.set(Body.LYING, !body.is(Body.LYING));
        } else if (mover.pressed(Input.JUMP) || mover.pressed(Input.CROUCH) || mover.pressed(Input.SPRINT)) {
            body.set(Body.LYING, false);
        }
        if (!mover.grounded() || body.is(Body.DASH_TICKS)) {
            body.set(Body.LYING, false);
        }
    }

    void lieOrRise() {
        Row<Body> body = mover.body;
        int prone = body.get(Body.PRONE);
        boolean lying = body.is(Body.LYING) && body.get(Body.CROUCH) == Fixed.ONE && !body.is(Body.SLIDE_TICKS);
        room = Fixed.ONE;
        if (!lying && prone == 0) {
            return;
        }
        feelForRoom();
        int wanted = Math.min(room, Fixed.approach(prone, lying ? Fixed.ONE : 0, rate));
        if (wanted >= prone || hasHeadRoom(wanted)) {
            body.set(Body.PRONE, wanted);
        }
        int tilt = Fixed.approach(body.get(Body.BOOTS_HEIGHT), groundAtTheBoots(), TILT_RATE);
        body.set(Body.BOOTS_HEIGHT, body.is(Body.PRONE) ? tilt : 0);
    }

    /** Someone whose legs lack room creeps forward at a crawl, and cannot back up any farther. */
    void wriggleFromWalls() {
        if (room < Fixed.ONE && mover.body.is(Body.LYING)) {
            int crawl = Fixed.mul(mover.tuning.speed(), tuning.speed());
            int backward = Fixed.narrow(mover.velocity.dot(behind));
            mover.velocity.addScaled(behind, -Math.max(0, backward + Math.min(crawl, WRIGGLE * (Fixed.ONE - room))));
        }
    }

    private boolean hasHeadRoom(int prone) {
        int rise = BodyCapsule.height(Fixed.ONE, prone) - BodyCapsule.height(mover.body);
        return !mover.probe(0, rise, 0).hit();
    }

    /** Tries the legs level, and if something is in the way, uphill. */
    private void feelForRoom() {
        behind.look(mover.body.get(Body.YAW), 0).scale(-Fixed.ONE);
        int free = stretch(0).fraction;
        boots.set(legs.end);
        if (free < Fixed.ONE && stretch(MOST_TILT).fraction > free) {
            free = legs.fraction;
            boots.set(legs.end);
        }
        room = Fixed.div(Math.max(0, Fixed.mul(REACH, free) - CROUCHED_REACH), REACH - CROUCHED_REACH);
    }

    private Sweep stretch(int rise) {
        legs.from.set(mover.position).y += LEG_CLEARANCE;
        legs.motion.set(behind).scale(REACH).y = rise;
        return bus.ask(Topics.PHYSICS_SWEEP, legs);
    }

    /** Over a drop the legs are held out level. */
    private int groundAtTheBoots() {
        legs.from.set(boots);
        legs.motion.set(0, mover.position.y - MOST_TILT - boots.y, 0);
        return bus.ask(Topics.PHYSICS_SWEEP, legs).hit() ? Math.min(MOST_TILT, legs.end.y - mover.position.y) : 0;
    }
}
