package sirocco.fx.hand;

import sirocco.fx.motion.Transform;

/** A posed hand: where its wrist is, and how its fingers are bent. */
public final class Grasp {
    public final Transform wrist = new Transform();
    public final Fingers fingers = new Fingers();

    public Grasp set(Grasp other) {
        wrist.set(other.wrist);
        fingers.set(other.fingers);
        return this;
    }

    public Grasp mix(Grasp other, float share) {
        wrist.mix(other.wrist, share);
        fingers.mix(other.fingers, share);
        return this;
    }

    /** Becomes another grasp, carried along by the frame of what it holds. */
    public Grasp carry(Transform carrier, Grasp other) {
        wrist.set(carrier).enter(other.wrist);
        fingers.set(other.fingers);
        return this;
    }
}
