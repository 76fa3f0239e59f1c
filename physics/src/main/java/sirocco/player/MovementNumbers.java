package sirocco.player;

import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;

/** How moving feels. Speeds are metres a second, accelerations are what one tick adds, and times are ticks. */
final class MovementNumbers {
    static final int WALK = Fixed.centimetres(440);
    static final int SPRINT = Fixed.centimetres(660);
    static final int CROUCHED = Fixed.centimetres(220);

    /** The fractions of speed left straight backward, in a full lean and after a hard landing. */
    static final int BACKWARD = Fixed.ratio(78, 100);

    static final int LEANING = Fixed.ratio(70, 100);
    static final int STAGGERED = Fixed.ratio(45, 100);

    /** A walk is reached in 0.13 s and lost in 0.12 s; the rest of a sprint takes 0.2 s more. */
    static final int ACCELERATION = perTick(34);

    static final int BRAKING = perTick(38);
    static final int SPRINT_ACCELERATION = perTick(11);
    static final int AIR_CONTROL = perTick(5);
    static final int GRAVITY = BodyCapsule.GRAVITY / Config.TICK_RATE;
    static final int TERMINAL_SPEED = Fixed.of(45);

    /** A sprint may head this far from straight ahead. */
    static final int SPRINT_ARC = Angle.degrees(46);

    /** Lifts the feet 0.75 m. */
    static final int JUMP = Fixed.centimetres(556);

    static final int JUMP_BUFFER = Config.ticks(125);
    static final int EDGE_GRACE = Config.ticks(100);

    /** A slower landing is a step, and makes no event. */
    static final int LEAST_LANDING = Fixed.of(2);

    /** A landing staggers for a tick for each such part of its speed beyond the first. */
    static final int STAGGERING_LANDING = Fixed.of(4);

    static final int STAGGER_PER_TICK = Fixed.centimetres(16);

    static final int SLIDE_ENTRY = Fixed.centimetres(500);
    static final int SLIDE_BOOST = Fixed.ratio(128, 100);
    static final int SLIDE_FRICTION = perTick(7);
    static final int SLIDE_STEERING = perTick(4);
    static final int SLIDE_TICKS = Config.ticks(750);
    static final int SLIDE_COOLDOWN = Config.ticks(1400);

    /** A mantle takes the first time, and the second more for each metre climbed. */
    static final int MANTLE_TICKS = Config.ticks(300);

    static final int MANTLE_TICKS_A_METRE = Config.ticks(270);

    /** The fractions by which a posture changes in a tick. */
    static final int CROUCH_RATE = Fixed.ONE / Config.ticks(190) + 1;

    static final int LEAN_RATE = Fixed.ONE / Config.ticks(200) + 1;

    /** A stride is the first length, and longer by the time given at the present speed. */
    static final int SHORTEST_STRIDE = Fixed.centimetres(55);

    static final int STRIDE_SECONDS = Fixed.ratio(21, 100);

    private MovementNumbers() {}

    private static int perTick(int metresASecondSquared) {
        return Fixed.of(metresASecondSquared) / Config.TICK_RATE;
    }
}
