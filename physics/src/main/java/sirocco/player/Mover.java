package sirocco.player;

import sirocco.core.body.BodyCapsule;
import sirocco.core.bus.EventBus;
import sirocco.core.bus.Topic;
import sirocco.core.config.Config;
import sirocco.core.content.MovementTuning;
import sirocco.core.event.Footfall;
import sirocco.core.input.Input;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Sweep;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;

/** The player being moved: their rows, what they ask for, and their capsule. The steps of a move share it. */
final class Mover {
    final MovementTuning tuning;
    final Vec position = new Vec();
    final Vec velocity = new Vec();

    @SuppressWarnings("NullAway.Init") // Set by load, before any step runs.
    PlayerRow player;

    @SuppressWarnings("NullAway.Init")
    Row<Body> body;

    private final EventBus bus;
    private final Sweep sweep = new Sweep();
    private final Footfall footfall = new Footfall();
    private long input;

    Mover(EventBus bus, MovementTuning tuning) {
        this.tuning = tuning;
        this.bus = bus;
        sweep.radius = BodyCapsule.RADIUS;
    }

    /** The speed that an acceleration adds in one tick. */
    static int perTick(int acceleration) {
        return acceleration / Config.TICK_RATE;
    }

    /** A player who is not in control can still look about, and keeps their crouch. One who is down can only crawl. */
    void load(PlayerRow next, boolean inControl) {
        player = next;
        body = next.body;
        input = next.input();
        if (!inControl) {
            int crouch = Input.buttons(input) & Input.CROUCH;
            input = Input.of(Input.yaw(input), Input.pitch(input), Input.STILL, crouch, Input.NO_ACTION);
        } else if (next.downed()) {
            input = Input.of(Input.yaw(input), Input.pitch(input), Input.move(input), 0, Input.NO_ACTION);
        }
        body.read(Body.X, position);
        body.read(Body.VELOCITY_X, velocity);
        sweep.mover = next.slot;
    }

    void store() {
        body.write(Body.X, position);
        body.write(Body.VELOCITY_X, velocity);
    }

    boolean held(int button) {
        return Input.held(input, button);
    }

    boolean pressed(int button) {
        return held(button) && player.pressed(button);
    }

    boolean asksFor(int action) {
        return Input.action(input) == action && player.action() == action;
    }

    boolean wantsToMove() {
        return Input.move(input) != Input.STILL;
    }

    /** The way that the player wants to go, as a signed angle from straight ahead. */
    int bearing() {
        return Angle.between(0, Input.moveAngle(Input.move(input)));
    }

    boolean headsForward() {
        return wantsToMove() && Math.abs(bearing()) <= tuning.sprintArc();
    }

    boolean grounded() {
        return body.is(Body.GROUNDED);
    }

    int groundSpeed() {
        return (int) Fixed.root((long) velocity.x * velocity.x + (long) velocity.z * velocity.z);
    }

    void countDown(Body timer) {
        if (body.is(timer)) {
            body.add(timer, -1);
        }
    }

    /** How far the capsule could move from where it is. The answer lasts until the next question. */
    Sweep probe(int x, int y, int z) {
        sweep.from.set(position);
        sweep.motion.set(x, y, z);
        sweep.height = BodyCapsule.height(body);
        return bus.ask(Topics.PHYSICS_SWEEP, sweep);
    }

    /** Moves the capsule as far as it can go in a straight line. */
    Sweep travel(int x, int y, int z) {
        position.set(probe(x, y, z).end);
        return sweep;
    }

    void announce(Topic<Footfall> topic, int speed) {
        player.score.add(Score.FOOTFALLS, 1);
        footfall.actor = player.slot;
        footfall.counter = player.score.get(Score.FOOTFALLS);
        footfall.point.set(position);
        footfall.surface = GroundContact.surfaceUnder(body);
        footfall.speed = speed;
        bus.emit(topic, footfall);
    }
}
