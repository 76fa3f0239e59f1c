package sirocco.core.scene;

import org.joml.Vector3f;

/** Particles of one style that leave one spot. The GPU works out each one's path from the seed and the age. */
public final class Burst {
    /** Stands for no floor: lower than anything can fall. */
    public static final float NO_FLOOR = -1000;

    public ParticleStyle style;
    public final Vector3f origin = new Vector3f();

    /** The unit axis of the cone that they leave in. */
    public final Vector3f direction = new Vector3f(0, 1, 0);

    /** Added to every particle's first velocity. */
    public final Vector3f carry = new Vector3f();

    /** The normal of a wall through the origin that they stay in front of, or zero. */
    public final Vector3f wall = new Vector3f();

    /** Multiplies the style's colour and glow. */
    public final Vector3f tint = new Vector3f(1);

    /** The height at which they bounce and come to rest. */
    public float floor = NO_FLOOR;

    /** Multiplies the style's sizes and speeds. */
    public float scale = 1;

    /** Multiplies the style's speeds and offsets once more. */
    public float reach = 1;

    /** Multiplies the style's opacity and glow. */
    public float strength = 1;

    /** Seconds since it began. */
    public float age;

    public int count;
    public int seed;

    public Burst(ParticleStyle style) {
        this.style = style;
    }
}
