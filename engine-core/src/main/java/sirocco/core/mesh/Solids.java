package sirocco.core.mesh;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Closed shapes. Boxes, spheres and extrusions are centred on the origin; cones and cylinders stand on it. */
public final class Solids {
    private static final int AXES = 3;
    private static final int[] SIGNS = {-1, 1};

    private Solids() {}

    public static void box(MeshBuilder mesh, float width, float height, float depth) {
        bevelledBox(mesh, width, height, depth, 0);
    }

    /** A box whose edges are cut back by {@code bevel} and shaded as if round. It has 44 triangles. */
    public static void bevelledBox(MeshBuilder mesh, float width, float height, float depth, float bevel) {
        bevelledBox(mesh, width, height, depth, bevel, 0);
    }

    /** The same, with at least {@code edgeWear} painted on the bevels. */
    public static void bevelledBox(
            MeshBuilder mesh, float width, float height, float depth, float bevel, float edgeWear) {
        Vector3f half = new Vector3f(width, height, depth).mul(0.5f);
        float cut = Math.min(bevel, half.get(half.minComponent()) * 0.98f);
        for (int axis = 0; axis < AXES; axis++) {
            for (int sign : SIGNS) {
                boxFace(mesh, half, cut, new int[][] {
                    {axis, sign, -1, -1}, {axis, sign, 1, -1}, {axis, sign, 1, 1}, {axis, sign, -1, 1}
                });
            }
        }
        if (cut > 0) {
            int first = mesh.vertexCount();
            boxBevels(mesh, half, cut);
            mesh.raise(first, Mesh.WEAR, edgeWear);
        }
    }

    public static void cylinder(MeshBuilder mesh, float radius, float height, int sides) {
        cone(mesh, radius, radius, height, sides);
    }

    public static void cone(MeshBuilder mesh, float bottomRadius, float topRadius, float height, int sides) {
        Surfaces.lathe(mesh, sides, 0, 0, bottomRadius, 0, topRadius, height, 0, height);
    }

    public static void sphere(MeshBuilder mesh, float radius, int sides) {
        int rings = Math.max(2, sides / 2);
        float[] profile = new float[2 * (rings + 1)];
        for (int ring = 0; ring <= rings; ring++) {
            double angle = Math.PI * ring / rings;
            profile[2 * ring] = ring == rings ? 0 : radius * (float) StrictMath.sin(angle);
            profile[2 * ring + 1] = -radius * (float) StrictMath.cos(angle);
        }
        Surfaces.revolve(mesh, sides, Contour.of(profile), Contour.ALWAYS_SMOOTH);
    }

    /**
     * Gives depth along Z to an outline of x, y pairs, which may be concave and may run either way round. Both caps
     * are bevelled, and gentle turns of the outline are shaded smooth.
     */
    public static void extrude(MeshBuilder mesh, float depth, float bevel, float... outline) {
        wornExtrusion(mesh, depth, bevel, 0, outline);
    }

    /** As {@link #extrude}, with at least {@code edgeWear} painted on the bevels. */
    public static void wornExtrusion(MeshBuilder mesh, float depth, float bevel, float edgeWear, float... outline) {
        new Extrusion(mesh, Contour.counterClockwise(outline), depth / 2, Math.min(bevel, depth * 0.49f))
                .draw(edgeWear);
    }

    /** An opening in an extrusion, with a bevel of its own. */
    public record Hole(float[] outline, float bevel) {}

    /** As {@link #wornExtrusion}, with holes right through it. They must lie inside the outline, and apart. */
    public static void piercedExtrusion(
            MeshBuilder mesh, float depth, float bevel, float edgeWear, float[] outline, List<Hole> holes) {
        List<Extrusion> openings = holes.stream()
                .map(hole -> new Extrusion(
                        mesh,
                        Contour.counterClockwise(hole.outline).reversed(),
                        depth / 2,
                        Math.min(hole.bevel, depth * 0.49f)))
                .toList();
        new Extrusion(mesh, Contour.counterClockwise(outline), depth / 2, Math.min(bevel, depth * 0.49f))
                .draw(edgeWear, openings);
    }

    private static void boxBevels(MeshBuilder mesh, Vector3fc half, float cut) {
        for (int a : SIGNS) {
            for (int b : SIGNS) {
                for (int axis = 0; axis < AXES; axis++) {
                    int next = (axis + 1) % AXES;
                    boxFace(mesh, half, cut, new int[][] {
                        {axis, a, b, -1}, {axis, a, b, 1}, {next, b, 1, a}, {next, b, -1, a}
                    });
                }
                for (int c : SIGNS) {
                    boxFace(mesh, half, cut, new int[][] {{0, a, b, c}, {1, b, c, a}, {2, c, a, b}});
                }
            }
        }
    }

    /** Each corner is the axis of the side that it lies on, and its signs along that axis and the two that follow. */
    private static void boxFace(MeshBuilder mesh, Vector3fc half, float cut, int[][] corners) {
        Vector3f[] points = new Vector3f[corners.length];
        Vector3f[] normals = new Vector3f[corners.length];
        for (int i = 0; i < corners.length; i++) {
            int side = corners[i][0];
            points[i] = new Vector3f();
            normals[i] = new Vector3f().setComponent(side, corners[i][1]);
            for (int step = 0; step < AXES; step++) {
                int axis = (side + step) % AXES;
                points[i].setComponent(axis, corners[i][1 + step] * (half.get(axis) - (step == 0 ? 0 : cut)));
            }
        }
        Surfaces.facet(mesh, points, normals);
    }
}
