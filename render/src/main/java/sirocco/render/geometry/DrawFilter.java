package sirocco.render.geometry;

import org.joml.Vector3fc;

/** Decides what one view, the eye's or a shadow map's, has to draw, and in how much detail. */
public interface DrawFilter {
    /** Whether any of a box, given by its centre and its half sizes, may show. */
    boolean admits(float x, float y, float z, float halfX, float halfY, float halfZ);

    /** The distance by which a box's level of detail is chosen. */
    float distance(float x, float y, float z, float halfX, float halfY, float halfZ);

    /** The distance from a point to a box. */
    static float gap(Vector3fc from, float x, float y, float z, float halfX, float halfY, float halfZ) {
        float dx = Math.abs(x - from.x()) - halfX;
        float dy = Math.abs(y - from.y()) - halfY;
        float dz = Math.abs(z - from.z()) - halfZ;
        return (float) Math.sqrt((dx > 0 ? dx * dx : 0) + (dy > 0 ? dy * dy : 0) + (dz > 0 ? dz * dz : 0));
    }
}
