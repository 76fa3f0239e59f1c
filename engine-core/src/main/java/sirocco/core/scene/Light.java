package sirocco.core.scene;

import org.joml.Vector3f;

/** A point of light. */
public final class Light {
    public final Vector3f position = new Vector3f();

    /** The linear light that it casts on a surface one metre away, where the noon sun casts 10. */
    public final Vector3f colour = new Vector3f();

    /** The distance in metres at which it has faded to nothing. */
    public float radius;
}
