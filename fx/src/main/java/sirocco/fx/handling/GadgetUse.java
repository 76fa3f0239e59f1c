package sirocco.fx.handling;

import static sirocco.fx.motion.Track.key;

import org.jspecify.annotations.Nullable;
import sirocco.core.content.Phase;
import sirocco.core.content.Skill;
import sirocco.fx.gun.Gadget;
import sirocco.fx.hand.Digit;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;

/** A cast: the left hand takes a gadget from the vest, uses it as the windup ends, and goes back to the gun. */
final class GadgetUse {
    /** The moment of every track at which the gadget acts. The cast's own windup is stretched to that. */
    private static final float ACTS = 0.6f;

    /** The hand is at the vest at these moments, and has the gadget between them. */
    private static final float TAKEN = 0.14f;

    private static final float STOWED = 0.88f;

    /** The charge leaves the hand at this moment, and has flown so many metres when it goes off. */
    private static final float THROWN = 0.5f;

    private static final float FLIGHT = 1.9f;

    /** The gadget's way through the view. The injector is shown, and driven into the right forearm. */
    private static final Track INJECT = new Track(
            key(TAKEN, -130, -380, 280, -30, 20, -30),
            key(0.36, -90, -60, 360, -6, 34, -12),
            key(0.48, -30, -20, 350, -4, 40, -30),
            key(ACTS, 70, -128, 340, -8, 44, -42),
            key(0.72, 74, -136, 340, -8, 44, -44),
            key(STOWED, -120, -380, 280, -30, 20, -30));

    /** The plate is turned to the eye, and pushed down into the carrier. */
    private static final Track SLIDE_IN = new Track(
            key(TAKEN, -130, -560, 330, 0, -50, 10),
            key(0.32, -90, -170, 480, 0, -62, 12),
            key(0.43, -50, -140, 450, 2, -72, 4),
            key(0.52, -20, -300, 330, 0, -84, 4),
            key(ACTS, -10, -470, 250, 0, -88, 0),
            key(STOWED, -60, -500, 250, 0, -60, 0));

    private static final Track LOB = new Track(
            key(TAKEN, -170, -400, 260, -50, 20, -20),
            key(0.42, -130, -140, 440, 7, 9, 6),
            key(ACTS, -120, -134, 460, 5, 5, 8),
            key(0.64, -126, -96, 400, 27, 6, 2),
            key(0.76, -130, -150, 430, 6, 8, 6),
            key(STOWED, -180, -420, 280, -45, 20, -20));

    private static final Track BRACE = new Track(
            key(TAKEN, -190, -420, 240, -30, 34, 10),
            key(0.44, -150, -160, 440, 1, 12, 14),
            key(ACTS, -140, -156, 470, 0, 6, 12),
            key(0.635, -152, -140, 370, 13, 9, 20),
            key(0.76, -150, -176, 420, -2, 10, 12),
            key(STOWED, -200, -440, 260, -35, 30, 0));

    private static final Track TRANSMIT = new Track(
            key(TAKEN, -160, -480, 280, -20, 10, -20),
            key(0.42, -130, -112, 350, -8, -8, 4),
            key(ACTS, -126, -100, 346, -6, -12, 6),
            key(0.76, -128, -106, 350, -7, -10, 5),
            key(STOWED, -170, -480, 280, -20, 10, -20));

    private static final Track TOSS = new Track(
            key(TAKEN, -150, -380, 260, 0, -20, 10),
            key(0.32, -120, -100, 370, 22, -34, 26),
            key(0.42, -140, -130, 320, 18, -16, 18),
            key(THROWN, -100, -90, 470, 6, 0, 6),
            key(ACTS, -90, -80, 510, 4, 2, 4),
            key(STOWED, -150, -380, 320, -10, -10, 0));

    private static final Track RAM = new Track(
            key(TAKEN, -260, -520, 260, -20, -20, -20),
            key(0.45, -190, -124, 360, 0, -6, 12),
            key(ACTS, -196, -128, 335, 0, -8, 16),
            key(0.76, -130, -120, 480, -4, 6, 22),
            key(STOWED, -240, -520, 340, -24, -10, -10));

    /** From the wrist. */
    final Transform inHand = new Transform();

    @Nullable
    Gadget held;

    private final Transform place = new Transform();

    void play(Skill skill, float progress, HandlingPose work) {
        Gadget gadget = Gadget.of(skill.style());
        float windup = windupOf(skill);
        float time = progress < windup ? ACTS * progress / windup : Ease.mix(ACTS, 1, Ease.ramp(windup, 1, progress));
        work.free.carry(wayOf(gadget).sample(time, place), gadget.hold);
        Gestures.free(Ease.smooth(0, TAKEN, time) * Ease.smooth(1, STOWED, time), work);
        held = time > TAKEN && time < lastHeld(gadget) ? gadget : null;

        gadget.hold
                .wrist
                .rotation
                .conjugate(inHand.rotation)
                .transform(gadget.hold.wrist.position.negate(inHand.position));
        if (gadget == Gadget.CHARGE) {
            float flown = Ease.ramp(THROWN, ACTS, time);
            inHand.move(0, 0, -FLIGHT * flown).turn(-2 * flown, 0, 0);
            work.free.fingers.mix(Gestures.SPREAD, Ease.smooth(THROWN - 0.02f, THROWN + 0.04f, time));
        } else {
            work.free.fingers.squeeze(Digit.INDEX, 0.15f * Ease.hump(ACTS - 0.08f, ACTS, ACTS + 0.15f, time));
        }
    }

    /** The share of a cast that passes before anything happens, held to what leaves the hand time on both sides. */
    private static float windupOf(Skill skill) {
        int ticks = 0;
        for (int i = 0; i < skill.phases().size() && skill.phases().get(i) instanceof Phase.Windup; i++) {
            ticks += skill.phases().get(i).ticks();
        }
        return Ease.clamp((float) ticks / Math.max(1, skill.ticks()), 0.3f, 0.8f);
    }

    /** A plate stays in the vest, and a charge is gone. */
    private static float lastHeld(Gadget gadget) {
        return gadget == Gadget.PLATE || gadget == Gadget.CHARGE ? ACTS : STOWED;
    }

    private static Track wayOf(Gadget gadget) {
        return switch (gadget) {
            case INJECTOR -> INJECT;
            case PLATE -> SLIDE_IN;
            case FLARE_LAUNCHER -> LOB;
            case PROJECTOR -> BRACE;
            case RADIO -> TRANSMIT;
            case CHARGE -> TOSS;
            case SHIELD -> RAM;
        };
    }
}
