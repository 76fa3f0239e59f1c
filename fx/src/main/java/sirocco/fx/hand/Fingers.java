package sirocco.fx.hand;

import sirocco.fx.motion.Ease;

/** How each digit is bent: the curl of its three joints, and its spread toward the thumb's side, in radians. */
public final class Fingers {
    /** The index of the spread, after those of the three curls. */
    static final int SPREAD = Digit.SEGMENTS;

    /** The index of the turn about its own length with which a thumb opposes the fingers. */
    static final int TWIST = SPREAD + 1;

    static final int ANGLES = TWIST + 1;

    private final float[] angles = new float[Digit.ALL.size() * ANGLES];

    /** A hand at ease: every joint curled by the same degrees, and the fingers fanned apart. */
    public static Fingers open(float curl, float fan) {
        Fingers fingers = new Fingers();
        for (Digit digit : Digit.ALL) {
            boolean thumb = digit == Digit.THUMB;
            for (int joint = thumb ? 1 : 0; joint < Digit.SEGMENTS; joint++) {
                fingers.set(digit, joint, Ease.radians(curl));
            }
            fingers.set(digit, SPREAD, thumb ? 0 : Ease.radians(fan) * (2.3f - digit.ordinal()));
        }
        return fingers;
    }

    float get(Digit digit, int angle) {
        return angles[digit.ordinal() * ANGLES + angle];
    }

    void set(Digit digit, int angle, float radians) {
        angles[digit.ordinal() * ANGLES + angle] = radians;
    }

    public Fingers set(Fingers other) {
        return mix(other, 1);
    }

    public Fingers mix(Fingers other, float share) {
        for (int i = 0; i < angles.length; i++) {
            angles[i] = Ease.mix(angles[i], other.angles[i], share);
        }
        return this;
    }

    /** Curls one digit's outer joints further. */
    public void squeeze(Digit digit, float radians) {
        set(digit, 1, get(digit, 1) + radians);
        set(digit, 2, get(digit, 2) + radians);
    }
}
