package sirocco.render.street;

import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * One copy of a prop.
 *
 * @param transform to world space: a turn, a move and a scale that never mirrors
 * @param tint multiplies the colour of the vertices
 * @param bounds in world space, however it swings
 */
public record Instance(Matrix4fc transform, Vector3fc tint, Box bounds, Showing showing) {
    /** One that is always there. */
    public Instance(Matrix4fc transform, Vector3fc tint, Box bounds) {
        this(transform, tint, bounds, Showing.ALWAYS);
    }
}
