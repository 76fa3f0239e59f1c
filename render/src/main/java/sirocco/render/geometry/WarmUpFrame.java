package sirocco.render.geometry;

import org.joml.Vector3f;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;

/** What is drawn in the frame that nobody sees. */
final class WarmUpFrame {
    /** Both sides of a triangle that fills the view of a camera at the origin. */
    static final Mesh TRIANGLE = triangle();

    private WarmUpFrame() {}

    private static Mesh triangle() {
        MeshBuilder mesh = new MeshBuilder();
        Vector3f normal = new Vector3f(0, 0, 1);
        int left = mesh.vertex(new Vector3f(-40, -10, -2), normal, 0, 0);
        int right = mesh.vertex(new Vector3f(40, -10, -2), normal, 1, 0);
        int top = mesh.vertex(new Vector3f(0, 40, -2), normal, 0, 1);
        mesh.triangle(left, right, top);
        mesh.triangle(left, top, right);
        return mesh.build();
    }
}
