package sirocco.fx.gun;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A gun's line of sight, which runs parallel to the bore. Lengths are millimetres in the terms of the {@link GunBuilder}.
 *
 * @param up the height of the line
 * @param eye how far ahead of the trigger the eye is when aiming: a negative number
 * @param window where along the line the reticle is drawn
 * @param radius how far from the line the reticle can still be seen
 * @param glass the half width and the half height of the glass there, and the radius of its corners
 */
public record SightLine(Kind kind, float up, float eye, float window, float radius, Vector3fc glass) {
    /** What the eye looks through. */
    public enum Kind {
        IRONS,
        DOT,
        SCOPE
    }

    static SightLine irons(float up, float eye) {
        return new SightLine(Kind.IRONS, up, eye, 0, 0, new Vector3f());
    }
}
