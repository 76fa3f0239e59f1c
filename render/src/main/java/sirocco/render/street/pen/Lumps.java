package sirocco.render.street.pen;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;

/** Stones and fruit: an icosahedron of twelve vertices, squashed and dented. */
final class Lumps {
    private static final float LONG = 0.8507f;
    private static final float SHORT = 0.5257f;

    private static final float[][] CORNERS = {
        {-SHORT, LONG, 0}, {SHORT, LONG, 0}, {-SHORT, -LONG, 0}, {SHORT, -LONG, 0},
        {0, -SHORT, LONG}, {0, SHORT, LONG}, {0, -SHORT, -LONG}, {0, SHORT, -LONG},
        {LONG, 0, -SHORT}, {LONG, 0, SHORT}, {-LONG, 0, -SHORT}, {-LONG, 0, SHORT}
    };

    private static final int[][] FACES = {
        {0, 11, 5}, {0, 5, 1}, {0, 1, 7}, {0, 7, 10}, {0, 10, 11}, {1, 5, 9}, {5, 11, 4}, {11, 10, 2}, {10, 7, 6},
        {7, 1, 8}, {3, 9, 4}, {3, 4, 2}, {3, 2, 6}, {3, 6, 8}, {3, 8, 9}, {4, 9, 5}, {2, 4, 11}, {6, 2, 10},
        {8, 6, 7}, {9, 8, 1}
    };

    private Lumps() {}

    static void draw(MeshBuilder mesh, Vector3fc radii, float roughness, int seed) {
        int first = mesh.vertexCount();
        for (int corner = 0; corner < CORNERS.length; corner++) {
            Vector3f direction = new Vector3f(CORNERS[corner]);
            Vector3f point = new Vector3f(direction).mul(radii).mul(1.1f - roughness * Noise.hash(corner, seed));
            mesh.vertex(point, direction.div(radii), point.x + 0.5f * point.y, point.z + 0.5f * point.y);
        }
        for (int[] face : FACES) {
            mesh.triangle(first + face[0], first + face[1], first + face[2]);
        }
    }
}
