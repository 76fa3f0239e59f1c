package sirocco.core.scene;

import org.joml.Vector3f;

/** A ball of air that bends the light from behind it. */
public final class Shimmer {
    /** Why it bends light. */
    public enum Kind {
        /** Hot air that rises and boils. */
        HEAT,
        /** A blast's front, which is the ball's skin. */
        WAVE
    }

    public Kind kind = Kind.HEAT;
    public final Vector3f centre = new Vector3f();
    public float radius;

    /** From 0, still air, to 1. */
    public float strength;
}
