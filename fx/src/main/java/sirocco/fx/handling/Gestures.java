package sirocco.fx.handling;

import static sirocco.fx.motion.Track.key;
import static sirocco.fx.motion.Track.rest;

import sirocco.fx.gun.Layout;
import sirocco.fx.hand.BodySide;
import sirocco.fx.hand.Digit;
import sirocco.fx.hand.Fingers;
import sirocco.fx.hand.Grip;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;
import sirocco.fx.sculpt.DistanceFunctions;

/** The gestures that move no part of the gun. Each is played from 0 to 1. */
final class Gestures {
    private static final Transform PUT_AWAY = Track.still(50, -260, -110, -48, -22, 30);

    /** Where the left hand comes from as a gun is drawn, from its hold. */
    private static final Transform TRAILING = Track.still(-70, -110, -70, -14, 0, -24);

    private static final Track MELEE = new Track(
            rest(0),
            key(0.14, 60, -10, -70, 10, 14, 22),
            key(0.3, -130, 50, 190, 8, -58, -62),
            key(0.42, -150, 30, 160, 2, -66, -68),
            key(0.8, 8, -16, -14, -3, 2, 5),
            rest(1));

    /** The gun rolls toward the thumb that turns its selector. */
    private static final Transform SELECTING = Track.still(-4, 3, 0, 0.6, -1, 5);

    /** Where the right hand alone keeps the gun. */
    private static final Transform ASIDE = Track.still(40, -30, -20, -6, 8, 16);

    /** The left wrist, in the view. */
    private static final Track COOK = new Track(
            key(0, -130, -380, 260, 10, 40, -70),
            key(0.5, -95, -130, 340, 38, 30, -105),
            key(1, -190, -120, 330, 56, 8, -95));

    private static final Track THROW = new Track(
            key(0, -190, -120, 330, 56, 8, -95),
            key(0.1, -190, -40, 300, 85, 4, -50),
            key(0.28, -110, -10, 480, 18, 10, -14),
            key(0.6, -70, -330, 390, -42, 18, -20),
            key(1, -70, -380, 300, -42, 18, -40));

    private static final Track CLIMB = new Track(
            key(0, -200, -200, 340, 50, 6, -20),
            key(0.22, -190, -70, 470, 34, 8, -8),
            key(0.42, -200, -190, 450, 4, 12, -4),
            key(1, -240, -520, 200, 0, 20, 0));

    /** The left wrist as it works on something at the chest: one round of three presses. */
    private static final Track TAP = new Track(
            key(0, -105, -150, 275, 36, 30, 8),
            key(0.14, -100, -164, 290, 26, 30, 8),
            key(0.33, -88, -160, 268, 35, 33, 10),
            key(0.47, -84, -176, 282, 24, 33, 10),
            key(0.66, -112, -142, 282, 38, 27, 6),
            key(0.8, -108, -154, 298, 28, 27, 6),
            key(1, -105, -150, 275, 36, 30, 8));

    private static final float TAP_SECONDS = 1.5f;
    private static final Fingers POINTING = pointing();

    static final Fingers SPREAD = Fingers.open(9, 7);

    private static final Fingers ON_GRENADE = new Grip(
                    BodySide.RIGHT,
                    DistanceFunctions.ball(DistanceFunctions.at(-8, -45, -78), 31),
                    DistanceFunctions.at(-9, 4, -96),
                    DistanceFunctions.at(0, 0, -1),
                    DistanceFunctions.at(0, 1, 0))
            .reach(Digit.THUMB, DistanceFunctions.at(-42, -64, -84))
            .grasp()
            .fingers;

    /** The share of a throw at which the fingers open. */
    static final float RELEASE = 0.2f;

    private Gestures() {}

    /** The right hand brings the gun up, and the left catches it. */
    static void draw(float progress, Layout layout, HandlingPose work) {
        layout.manner().draw().sample(progress, work.gun);
        float behind = Ease.smooth(0.72f, 0.25f, progress);
        work.onGun.wrist.nudge(TRAILING, behind);
        work.onGun.fingers.mix(SPREAD, Ease.smooth(0, 0.3f, behind));
    }

    static void melee(float progress, HandlingPose work) {
        MELEE.sample(progress, work.gun);
    }

    static void select(float progress, HandlingPose work) {
        work.gun.nudge(SELECTING, Ease.hump(0, 0.3f, 1, progress));
    }

    static void cook(float progress, HandlingPose work) {
        letGo(COOK, progress, Ease.smooth(0, 0.4f, progress), work);
        work.free.fingers.set(ON_GRENADE);
    }

    static void hurl(float progress, HandlingPose work) {
        letGo(THROW, progress, Ease.smooth(1, 0.6f, progress), work);
        work.free.fingers.mix(ON_GRENADE, Ease.smooth(RELEASE + 0.08f, RELEASE - 0.04f, progress));
    }

    /** The gun hangs low, and the left hand presses keys for as long as the work lasts. */
    static void tap(float seconds, HandlingPose work) {
        letGo(TAP, seconds / TAP_SECONDS % 1, 1, work);
        work.free.fingers.set(POINTING);
        work.gun.set(PUT_AWAY);
    }

    private static Fingers pointing() {
        Fingers fingers = Fingers.open(52, 2);
        fingers.squeeze(Digit.INDEX, -Ease.radians(42));
        return fingers;
    }

    static void climb(float progress, HandlingPose work) {
        letGo(CLIMB, progress, Ease.smooth(0, 0.18f, progress) * Ease.smooth(1, 0.72f, progress), work);
    }

    private static void letGo(Track wrist, float progress, float freedom, HandlingPose work) {
        wrist.sample(progress, work.free.wrist);
        work.free.fingers.set(SPREAD);
        free(freedom, work);
    }

    /** The left hand leaves the gun by a share, and the right takes that aside. */
    static void free(float freedom, HandlingPose work) {
        work.freedom = freedom;
        work.gun.nudge(ASIDE, freedom);
    }
}
