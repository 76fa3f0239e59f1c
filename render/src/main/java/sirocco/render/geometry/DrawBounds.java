package sirocco.render.geometry;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Mesh;
import sirocco.core.scene.Draw;

/** Finds a box in the world that holds a draw, however its bones have moved it. */
final class DrawBounds {
    /** A bone that shrinks its part to less than this share of its volume is hiding it. */
    private static final float HIDDEN = 1e-6f;

    private final Vector3f point = new Vector3f();
    private final Vector3f min = new Vector3f();
    private final Vector3f max = new Vector3f();

    /** A sphere that holds a mesh at rest. */
    record Ball(Vector3fc centre, float radius) {
        static Ball around(Mesh mesh) {
            Vector3f min = new Vector3f(Float.MAX_VALUE);
            Vector3f max = new Vector3f(-Float.MAX_VALUE);
            Vector3f point = new Vector3f();
            float[] vertices = mesh.vertices();
            for (int at = Mesh.POSITION; at < vertices.length; at += Mesh.STRIDE) {
                point.set(vertices[at], vertices[at + 1], vertices[at + 2]);
                min.min(point);
                max.max(point);
            }
            float radius = vertices.length == 0 ? 0 : min.distance(max) / 2;
            return new Ball(min.add(max).mul(0.5f), radius);
        }
    }

    void measure(Draw draw, Ball ball, Boxes into, int index) {
        min.set(Float.MAX_VALUE);
        max.set(-Float.MAX_VALUE);
        for (int bone = 0; bone < draw.bones.size(); bone++) {
            Matrix4f move = draw.bones.get(bone);
            if (Math.abs(move.determinant3x3()) > HIDDEN) {
                include(draw.transform.transformPosition(move.transformPosition(ball.centre(), point)));
            }
        }
        if (min.x > max.x) {
            include(draw.transform.transformPosition(ball.centre(), point));
        }
        draw.transform.getScale(point);
        float reach = ball.radius() * point.get(point.maxComponent());
        into.set(index, min.x - reach, min.y - reach, min.z - reach, max.x + reach, max.y + reach, max.z + reach);
    }

    private void include(Vector3f centre) {
        min.min(centre);
        max.max(centre);
    }
}
