package sirocco.fx.sculpt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.MeshBuilder;

/** A patch on a hull: its triangles are clipped to the bounds and lifted, and its cut edges may get a rim. */
final class Panel {

    /** {@code rim} says that the edge from this corner to the next was made by a cut. */
    record Corner(Vector3fc point, Vector3fc normal, boolean rim) {}

    private record Shared(Vector3fc point, int axis) {}

    private final MeshBuilder mesh;
    private final float thickness;
    private final boolean rimmed;
    private final List<DistanceFunction> bounds;
    private final Map<Shared, Integer> drawn = new HashMap<>();

    Panel(MeshBuilder mesh, float thickness, boolean rimmed, List<DistanceFunction> bounds) {
        this.rimmed = rimmed;
        this.mesh = mesh;
        this.thickness = thickness;
        this.bounds = bounds;
    }

    void add(List<Corner> triangle, int axis) {
        List<Corner> polygon = triangle;
        for (DistanceFunction bound : bounds) {
            polygon = clip(polygon, bound);
        }
        for (int i = 0; i < polygon.size(); i++) {
            if (i >= 2) {
                mesh.triangle(top(polygon.get(0), axis), top(polygon.get(i - 1), axis), top(polygon.get(i), axis));
            }
            if (polygon.get(i).rim && rimmed) {
                rim(polygon.get(i), polygon.get((i + 1) % polygon.size()), axis);
            }
        }
    }

    private static List<Corner> clip(List<Corner> polygon, DistanceFunction bound) {
        List<Corner> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Corner from = polygon.get(i);
            Corner to = polygon.get((i + 1) % polygon.size());
            float here = bound.at(from.point);
            float there = bound.at(to.point);
            if (here <= 0) {
                kept.add(from);
            }
            if ((here <= 0) != (there <= 0)) {
                float share = here / (here - there);
                kept.add(new Corner(
                        from.point.lerp(to.point, share, new Vector3f()),
                        from.normal.lerp(to.normal, share, new Vector3f()),
                        here <= 0 || from.rim));
            }
        }
        return kept;
    }

    private int top(Corner corner, int axis) {
        return drawn.computeIfAbsent(
                new Shared(corner.point, axis), shared -> Hull.vertex(mesh, lifted(corner), corner.normal, axis));
    }

    /** A wall that slopes down and outward, shaded as a rolled hem. */
    private void rim(Corner from, Corner to, int axis) {
        Vector3f outward = new Vector3f(to.point).sub(from.point).cross(from.normal);
        if (outward.lengthSquared() > 1e-6f) {
            outward.normalize();
            mesh.quad(top(from, axis), foot(from, outward, axis), foot(to, outward, axis), top(to, axis));
        }
    }

    private int foot(Corner corner, Vector3fc outward, int axis) {
        Vector3f point =
                new Vector3f(corner.point).fma(thickness * 0.4f, outward).fma(-thickness * 0.3f, corner.normal);
        return Hull.vertex(mesh, point, outward, axis);
    }

    private Vector3f lifted(Corner corner) {
        return new Vector3f(corner.point).fma(thickness, corner.normal);
    }
}
