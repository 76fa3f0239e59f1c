package sirocco.fx.sculpt;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.mesh.MeshBuilder;

/** The surface of a field as bare triangles, ready to be thinned out, drawn, and cut into panels. */
public final class Hull {
    private final DistanceFunction field;
    private final Vector3f[] points;
    private final int[] triangles;
    private final @Nullable Vector3f[] normals;

    Hull(DistanceFunction field, Vector3f[] points, int[] triangles) {
        this.field = field;
        this.points = points;
        this.triangles = triangles;
        normals = new Vector3f[points.length];
    }

    /** Meshes the part of a field that lies between two corners, on a grid of the given pitch. */
    public static Hull of(DistanceFunction field, Vector3fc min, Vector3fc max, float cell) {
        return new SurfaceNet(field, min, max, cell).mesh();
    }

    /** The same shape in about {@code budget} triangles. */
    public Hull reduced(int budget) {
        int[] kept = new Decimator(points, triangles).reduce(budget);
        int[] renumbered = new int[points.length];
        List<Vector3f> used = new ArrayList<>();
        for (int corner = 0; corner < kept.length; corner++) {
            if (renumbered[kept[corner]] == 0) {
                used.add(new Vector3f(points[kept[corner]]));
                renumbered[kept[corner]] = used.size();
            }
            kept[corner] = renumbered[kept[corner]] - 1;
        }
        Hull hull = new Hull(field, used.toArray(Vector3f[]::new), kept);
        hull.refit();
        return hull;
    }

    /** The same without the triangles that lie wholly inside another solid. */
    public Hull outside(DistanceFunction cover) {
        IntStream.Builder kept = IntStream.builder();
        for (int i = 0; i < triangles.length; i += 3) {
            boolean hidden = true;
            for (int corner = i; corner < i + 3 && hidden; corner++) {
                hidden = cover.at(points[triangles[corner]]) < 0;
            }
            if (!hidden) {
                kept.add(triangles[i]).add(triangles[i + 1]).add(triangles[i + 2]);
            }
        }
        Hull hull = new Hull(field, points, kept.build().toArray());
        System.arraycopy(normals, 0, hull.normals, 0, normals.length);
        return hull;
    }

    public void draw(MeshBuilder mesh) {
        int[] drawn = new int[points.length * 3];
        int[] corners = new int[3];
        for (int i = 0; i < triangles.length; i += 3) {
            int axis = facing(i);
            for (int corner = 0; corner < 3; corner++) {
                int point = triangles[i + corner];
                if (drawn[point * 3 + axis] == 0) {
                    drawn[point * 3 + axis] = 1 + vertex(mesh, points[point], normal(point), axis);
                }
                corners[corner] = drawn[point * 3 + axis] - 1;
            }
            mesh.triangle(corners[0], corners[1], corners[2]);
        }
    }

    /** Draws the part that is inside all the bounds as a patch sewn on top: a strap, a pad or a pocket. */
    public void panel(MeshBuilder mesh, float thickness, List<DistanceFunction> bounds) {
        panel(mesh, thickness, true, bounds);
    }

    /** The same, with or without the rim that closes the gap under the patch's edge. */
    public void panel(MeshBuilder mesh, float thickness, boolean rimmed, List<DistanceFunction> bounds) {
        int[] outside = new int[points.length];
        for (int point = 0; point < points.length; point++) {
            for (int bound = 0; bound < bounds.size(); bound++) {
                outside[point] |= bounds.get(bound).at(points[point]) > 0 ? 1 << bound : 0;
            }
        }
        Panel panel = new Panel(mesh, thickness, rimmed, bounds);
        for (int i = 0; i < triangles.length; i += 3) {
            if ((outside[triangles[i]] & outside[triangles[i + 1]] & outside[triangles[i + 2]]) == 0) {
                panel.add(List.of(corner(i), corner(i + 1), corner(i + 2)), facing(i));
            }
        }
    }

    /** Adds a vertex whose coordinates are its place as seen along an axis. */
    static int vertex(MeshBuilder mesh, Vector3fc point, Vector3fc normal, int axis) {
        return mesh.vertex(point, normal, axis == 0 ? point.z() : point.x(), axis == 1 ? point.z() : point.y());
    }

    private Panel.Corner corner(int index) {
        return new Panel.Corner(points[triangles[index]], normal(triangles[index]), false);
    }

    /** The axis along which a triangle is seen most squarely. */
    private int facing(int first) {
        return new Vector3f(normal(triangles[first]))
                .add(normal(triangles[first + 1]))
                .add(normal(triangles[first + 2]))
                .maxComponent();
    }

    private Vector3f normal(int point) {
        Vector3f normal = normals[point];
        if (normal == null) {
            normal = field.normal(points[point], 0.5f);
            normals[point] = normal;
        }
        return normal;
    }

    /**
     * Large triangles cut the corners of a curved surface, so each vertex moves out by as much as its triangles sag.
     * Its normal is taken over the same span, so that a fold too small to be kept does not tilt it.
     */
    private void refit() {
        float[] sag = new float[points.length];
        float[] span = new float[points.length];
        int[] count = new int[points.length];
        for (int i = 0; i < triangles.length; i += 3) {
            Vector3f middle = new Vector3f(points[triangles[i]])
                    .add(points[triangles[i + 1]])
                    .add(points[triangles[i + 2]])
                    .div(3);
            float depth = -field.at(middle);
            for (int corner = i; corner < i + 3; corner++) {
                sag[triangles[corner]] += depth;
                span[triangles[corner]] += middle.distance(points[triangles[corner]]);
                count[triangles[corner]]++;
            }
        }
        for (int point = 0; point < points.length; point++) {
            Vector3f normal = field.normal(points[point], span[point] / count[point] / 5);
            normals[point] = normal;
            points[point].fma(0.7f * sag[point] / count[point], normal);
        }
    }
}
