package sirocco.player;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.MovementTuning;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Activity;
import sirocco.core.state.Body;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;

/** One tick of one player's movement, step by step. */
final class Movement {
    /** A spawn point may be this far above or below the floor. */
    private static final int SPAWN_SLACK = Fixed.centimetres(10);

    /** A dash moves in steps no longer than this, so that it follows stairs and slopes. */
    private static final int SUB_STEP = Fixed.centimetres(20);

    private final MatchState state;
    private final Mover mover;
    private final Stance stance;
    private final Prone prone;
    private final Locomotion legs;
    private final Mantle mantle;
    private final SlideMove slider;
    private final GroundContact ground;
    private final Vec start = new Vec();

    Movement(EventBus bus, MatchState state, MovementTuning tuning) {
        this.state = state;
        mover = new Mover(bus, tuning);
        stance = new Stance(mover, bus);
        prone = new Prone(mover, bus);
        legs = new Locomotion(mover);
        mantle = new Mantle(mover, bus);
        slider = new SlideMove(mover);
        ground = new GroundContact(mover);
    }

    void move(PlayerRow player) {
        mover.load(
                player,
                !player.vitals.is(Vitals.STUNNED)
                        && MatchPhase.of(state).inPlay()
                        && Activity.of(player) != Activity.WORK);
        start.set(mover.position);
        stance.look();
        legs.rememberJump();
        prone.decide();
        stance.crouchAndSlide();
        prone.lieOrRise();
        if (player.body.is(Body.DASH_TICKS)) {
            dash();
        } else if (mantle.underWay() || mantle.tryToBegin()) {
            mantle.climb();
        } else {
            legs.accelerate();
            prone.wriggleFromWalls();
            legs.jumpOrFall();
            advance(1);
        }
        legs.countStrides(start);
        stance.lean();
        mover.store();
        stance.placeEye();
    }

    /** Begins a life, standing on the floor at the point. */
    void place(PlayerRow player, Vec point, int yaw) {
        Row<Body> body = player.body;

        body.clear();

        body.set(Body.YAW, Angle.wrap(yaw));
        body.set(Body.GROUND_Y, point.y);
        body.write(Body.X, point);
        mover.load(player, false);
        mover.travel(0, SPAWN_SLACK, 0);
        if (!ground.findWithin(2 * SPAWN_SLACK)) {
            mover.position.set(point);
        }
        mover.store();
        stance.placeEye();
    }

    /** Moves at the skill's velocity, and comes out of it no faster than a walk. */
    private void dash() {
        Row<Body> body = mover.body;
        body.set(Body.MANTLE, 0);
        mover.countDown(Body.DASH_TICKS);
        mover.velocity.set(body.get(Body.DASH_X), mover.velocity.y, body.get(Body.DASH_Z));
        legs.fall();
        int steps = 1 + mover.groundSpeed() / Config.TICK_RATE / SUB_STEP;
        for (int step = 0; step < steps; step++) {
            advance(steps);
        }
        if (!body.is(Body.DASH_TICKS)) {
            legs.limitSpeed(mover.tuning.speed());
        }
    }

    /** Moves by the velocity for one of so many equal parts of the tick. */
    private void advance(int parts) {
        Vec velocity = mover.velocity;
        if (mover.grounded() && velocity.x == 0 && velocity.z == 0) {
            return;
        }
        int fallSpeed = -velocity.y;
        int height = mover.position.y;
        slider.slideAlongWalls(parts * Config.TICK_RATE);
        ground.settle(height, fallSpeed);
    }
}
