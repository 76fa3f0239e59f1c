package sirocco.core.scene;

import org.joml.Vector2f;

/** The glass of the optic that the eye is behind. Lengths are halves of the picture's height, from its middle. */
public final class OpticWindow {
    /** How far the eye has come behind it, from 0 to 1. At 0 there is none. */
    public float presence;

    /** Its middle, its half width and half height, and the radius of its corners. */
    public final Vector2f centre = new Vector2f();

    public final Vector2f halfSize = new Vector2f();
    public float corner;

    /** Where the bullet's path passes through it, and whether the reticle can be seen there. */
    public final Vector2f mark = new Vector2f();

    public boolean marked;

    public void set(OpticWindow other) {
        presence = other.presence;
        centre.set(other.centre);
        halfSize.set(other.halfSize);
        corner = other.corner;
        mark.set(other.mark);
        marked = other.marked;
    }
}
