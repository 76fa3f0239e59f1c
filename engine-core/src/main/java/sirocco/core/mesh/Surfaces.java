package sirocco.core.mesh;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Flat, turned, swept and free-form surfaces. Their coordinates are metres, before the builder's transform. */
public final class Surfaces {
    /** A point of a patch, for two parameters that run from 0 to 1. */
    @FunctionalInterface
    public interface Shape {
        Vector3fc at(float u, float v);
    }

    /** The radius of a sweep, for a parameter that runs from 0 to 1. */
    @FunctionalInterface
    public interface Radius {
        float at(float along);
    }

    private Surfaces() {}

    /** A flat convex face whose corners run counter-clockwise as seen from its front. */
    public static void polygon(MeshBuilder mesh, Vector3fc... corners) {
        Vector3fc[] normals = new Vector3fc[corners.length];
        Arrays.fill(normals, normalOf(corners));
        facet(mesh, corners, normals);
    }

    /**
     * Turns a profile of radius, height pairs about the Y axis. Where the profile runs upward the surface faces outward.
     * Gentle turns are shaded smooth, and sharp ones keep their edge.
     */
    public static void lathe(MeshBuilder mesh, int sides, float... profile) {
        revolve(mesh, sides, Contour.of(profile), Contour.CREASE);
    }

    /** An open tube along a path. */
    public static void sweep(MeshBuilder mesh, List<? extends Vector3fc> path, float radius, int sides) {
        sweep(mesh, path, along -> radius, sides);
    }

    /** A tube of changing width. Its frame is carried along the path, so that it never twists. */
    public static void sweep(MeshBuilder mesh, List<? extends Vector3fc> path, Radius radius, int sides) {
        int first = mesh.vertexCount();
        int last = path.size() - 1;
        Vector3f across = new Vector3f();
        float travelled = 0;
        for (int i = 0; i <= last; i++) {
            Vector3fc before = path.get(Math.max(0, i - 1));
            Vector3f tangent =
                    new Vector3f(path.get(Math.min(last, i + 1))).sub(before).normalize();
            if (across.fma(-across.dot(tangent), tangent).lengthSquared() < 1e-6f) {
                across.zero().setComponent(tangent.minComponent(), 1).cross(tangent);
            }
            Vector3f third = new Vector3f(tangent).cross(across.normalize());
            travelled += before.distance(path.get(i));
            for (int side = 0; side <= sides; side++) {
                double angle = 2 * Math.PI * side / sides;
                Vector3f normal = new Vector3f(across).mul(cos(angle)).fma(sin(angle), third);
                Vector3f point = new Vector3f(path.get(i)).fma(radius.at((float) i / last), normal);
                mesh.vertex(point, normal, (float) angle * radius.at(0.5f), travelled);
            }
        }
        stitch(mesh, first, sides, last, false);
    }

    /** A smooth sheet. From its front, u runs to the right and v runs up. */
    public static void patch(MeshBuilder mesh, int columns, int rows, Shape shape) {
        sheet(mesh, columns, rows, shape, false);
    }

    /** A sheet that is seen from both sides, such as cloth or a leaf. */
    public static void twoSidedPatch(MeshBuilder mesh, int columns, int rows, Shape shape) {
        sheet(mesh, columns, rows, shape, false);
        sheet(mesh, columns, rows, shape, true);
    }

    /** A flat convex face with a normal at each corner. It is wound so as to face the way that its normals do. */
    static void facet(MeshBuilder mesh, Vector3fc[] corners, Vector3fc[] normals) {
        Vector3f front = normalOf(corners);
        boolean reversed = front.dot(normals[0]) < 0;
        front.mul(reversed ? -1 : 1);
        boolean level = Math.abs(front.y) > 0.99f;
        Vector3f right = level ? new Vector3f(1, 0, 0) : new Vector3f(front.z, 0, -front.x).normalize();
        Vector3f up = new Vector3f(front).cross(right);
        int first = mesh.vertexCount();
        for (int i = 0; i < corners.length; i++) {
            mesh.vertex(corners[i], normals[i], right.dot(corners[i]), up.dot(corners[i]));
        }
        for (int i = 2; i < corners.length; i++) {
            mesh.triangle(first, first + (reversed ? i : i - 1), first + (reversed ? i - 1 : i));
        }
    }

    static void revolve(MeshBuilder mesh, int sides, Contour profile, float crease) {
        float widest = profile.points().stream().map(point -> point.x).reduce(0f, Math::max);
        int lastEdge = profile.size() - 2;
        float along = profile.at(0).y;
        for (int edge = 0; edge <= lastEdge; edge++) {
            Vector2f from = profile.at(edge);
            Vector2f to = profile.at(edge + 1);
            // A level ring is mapped from above, so that a lid shows no pinch at its middle.
            float girth = Math.abs(profile.normal(edge).y) > 0.95f ? 0 : widest;
            int low = ring(mesh, sides, from, profile.shadingNormal(edge, Math.max(0, edge - 1), crease), girth, along);
            along += from.distance(to);
            int high = ring(
                    mesh, sides, to, profile.shadingNormal(edge, Math.min(lastEdge, edge + 1), crease), girth, along);
            for (int side = 0; side < sides; side++) {
                if (from.x > 0) {
                    mesh.triangle(low + side, low + side + 1, high + side + 1);
                }
                if (to.x > 0) {
                    mesh.triangle(low + side, high + side + 1, high + side);
                }
            }
        }
    }

    private static int ring(MeshBuilder mesh, int sides, Vector2f at, Vector2f normal, float girth, float along) {
        int first = mesh.vertexCount();
        float outward = at.x == 0 && Math.abs(normal.y) > Contour.CREASE ? 0 : normal.x;
        for (int side = 0; side <= sides; side++) {
            double angle = 2 * Math.PI * side / sides;
            Vector3f point = new Vector3f(at.x * sin(angle), at.y, at.x * cos(angle));
            mesh.vertex(
                    point,
                    new Vector3f(outward * sin(angle), normal.y, outward * cos(angle)),
                    girth == 0 ? point.x : (float) angle * girth,
                    girth == 0 ? -point.z : along);
        }
        return first;
    }

    private static void sheet(MeshBuilder mesh, int columns, int rows, Shape shape, boolean back) {
        Vector3f[][] grid = new Vector3f[rows + 1][columns + 1];
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                grid[row][column] = new Vector3f(shape.at((float) column / columns, (float) row / rows));
            }
        }
        int first = mesh.vertexCount();
        float v = 0;
        for (int row = 0; row <= rows; row++) {
            v += grid[row][columns / 2].distance(grid[Math.max(0, row - 1)][columns / 2]);
            float u = 0;
            for (int column = 0; column <= columns; column++) {
                u += grid[rows / 2][column].distance(grid[rows / 2][Math.max(0, column - 1)]);
                mesh.vertex(grid[row][column], gridNormal(grid, row, column).mul(back ? -1 : 1), u, v);
            }
        }
        stitch(mesh, first, columns, rows, back);
    }

    /** Crosses the diagonals of the cells round a point, which still works where an edge closes to a tip. */
    private static Vector3f gridNormal(Vector3f[][] grid, int row, int column) {
        Vector3f[] below = grid[Math.max(0, row - 1)];
        Vector3f[] above = grid[Math.min(grid.length - 1, row + 1)];
        int left = Math.max(0, column - 1);
        int right = Math.min(below.length - 1, column + 1);
        return new Vector3f(above[right]).sub(below[left]).cross(new Vector3f(above[left]).sub(below[right]));
    }

    private static void stitch(MeshBuilder mesh, int first, int columns, int rows, boolean back) {
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int low = first + row * (columns + 1) + column;
                int high = low + columns + 1;
                mesh.quad(low, back ? high : low + 1, high + 1, back ? low + 1 : high);
            }
        }
    }

    private static Vector3f normalOf(Vector3fc[] corners) {
        Vector3f sum = new Vector3f();
        for (int i = 2; i < corners.length; i++) {
            sum.add(new Vector3f(corners[i - 1]).sub(corners[0]).cross(new Vector3f(corners[i]).sub(corners[0])));
        }
        return sum.lengthSquared() > 0 ? sum.normalize() : sum.set(0, 1, 0);
    }

    private static float sin(double angle) {
        return (float) StrictMath.sin(angle);
    }

    private static float cos(double angle) {
        return (float) StrictMath.cos(angle);
    }
}
