package sirocco.render.street.site;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/** One face of a wall: a grid that is fine enough to carry stains, with holes in it. Its pen stands at the lower left. */
public record Skin(List<Opening> openings, Predicate<Vector3fc> hidden) {
    /** Metres by which the edge of a hole is rounded. */
    private static final float EDGE = 0.018f;

    /** How far hand-laid plaster leans out of true, as a slope. */
    private static final float WAVINESS = 0.07f;

    /** Metres between two neighbours through which a wall is sure to be drawn. */
    private static final float NARROWEST_GAP = 0.5f;

    public Skin(List<Opening> openings) {
        this(openings, point -> false);
    }

    /** A sketch has no recesses, only the holes that can be seen through. */
    public static boolean isCut(Opening opening, Grade grade) {
        return opening.goesThrough() || (grade != Grade.SKETCH && opening.kind() != Opening.Kind.ORIEL);
    }

    /** The plaster of a rectangle, less its holes. */
    public void band(Pen pen, float left, float bottom, float right, float top) {
        List<Opening> holes = cut(pen);
        float step = pen.grade().choose(0.42f, 1.1f, 5);
        float[] xs = lines(left, right, step, holes.stream().flatMap(hole -> Stream.of(hole.left(), hole.right())));
        float[] ys = lines(bottom, top, step, holes.stream().flatMap(hole -> Stream.of(hole.y(), hole.top())));
        Vector3f origin = pen.world(0, 0, 0);
        float shift = origin.x + origin.z;
        pen.draw(mesh -> {
            Grid.draw(
                    mesh,
                    xs.length,
                    ys.length,
                    (column, row) -> !isCovered(pen, xs[column], ys[row], xs[column + 1], ys[row + 1])
                            && !isOpen(holes, (xs[column] + xs[column + 1]) / 2, (ys[row] + ys[row + 1]) / 2),
                    (column, row) -> vertex(mesh, xs[column], ys[row], shift));
            for (Opening hole : holes) {
                if (hole.arched() && hole.top() > bottom && hole.top() <= top) {
                    spandrels(mesh, hole, hole.outline(pen.grade()), shift);
                }
            }
        });
    }

    /** The sides of every hole, back into the wall. */
    public void reveals(Pen pen) {
        for (Opening hole : cut(pen)) {
            List<Vector3f> outline = hole.outline(pen.grade());
            Pen sides = pen.at(hole.x(), hole.y(), 0);
            float along = 0;
            for (int i = 0; i < outline.size(); i++) {
                Vector3f from = outline.get(i);
                Vector3f to = outline.get((i + 1) % outline.size());
                float start = along;
                boolean openAbove = hole.kind() == Opening.Kind.GAP && i == 2;
                boolean onTheGround = i == 0 && sides.altitude() < 0.01f;
                if (!openAbove && !onTheGround) {
                    sides.draw(mesh -> reveal(mesh, hole, from, to, start, pen.grade() == Grade.FINE ? EDGE : 0));
                }
                along += from.distance(to);
            }
        }
    }

    /** Evenly spaced lines between two ends, which also pass through every one of the stops. */
    public static float[] lines(float from, float to, float step, Stream<Float> stops) {
        List<Float> fixed = Stream.concat(stops.filter(stop -> stop > from && stop < to - 0.005f), Stream.of(to))
                .sorted()
                .toList();
        List<Float> lines = new ArrayList<>(List.of(from));
        for (float stop : fixed) {
            float start = lines.get(lines.size() - 1);
            int parts = stop - start < 0.005f ? 0 : Math.max(1, Math.round((stop - start) / step));
            for (int part = 1; part <= parts; part++) {
                lines.add(ShapeCurves.mix(start, stop, (float) part / parts));
            }
        }
        float[] array = new float[lines.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = lines.get(i);
        }
        return array;
    }

    private List<Opening> cut(Pen pen) {
        return openings.stream().filter(opening -> isCut(opening, pen.grade())).toList();
    }

    /** Its corners alone do not tell, since a sketch's cell can span the gap between two neighbours. */
    private boolean isCovered(Pen pen, float left, float bottom, float right, float top) {
        int probes = (int) Math.ceil((right - left) / NARROWEST_GAP);
        for (int probe = 0; probe <= probes; probe++) {
            float x = ShapeCurves.mix(left, right, (float) probe / probes);
            if (!hidden.test(pen.world(x, top + 0.02f, 0.05f)) || !hidden.test(pen.world(x, bottom + 0.02f, 0.05f))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isOpen(List<Opening> holes, float x, float y) {
        for (Opening hole : holes) {
            if (hole.contains(x, y, 0)) {
                return true;
            }
        }
        return false;
    }

    private static int vertex(MeshBuilder mesh, float x, float y, float shift) {
        Vector3f normal = new Vector3f(
                WAVINESS * Noise.at(x * 0.9f, y * 0.9f, shift, 1),
                WAVINESS * Noise.at(x * 0.9f, y * 0.9f, shift, 2),
                1);
        return mesh.vertex(new Vector3f(x, y, 0), normal, x + shift, y);
    }

    /** Fills the corners between an arch and the rectangle that was cut for it. */
    private static void spandrels(MeshBuilder mesh, Opening hole, List<Vector3f> outline, float shift) {
        for (int i = 2; i < outline.size() - 1; i++) {
            Vector3f from = outline.get(i);
            Vector3f to = outline.get(i + 1);
            mesh.triangle(
                    vertex(mesh, hole.x() + to.x, hole.y() + to.y, shift),
                    vertex(mesh, hole.x() + from.x, hole.y() + from.y, shift),
                    vertex(mesh, from.x + to.x > 0 ? hole.right() : hole.left(), hole.top(), shift));
        }
    }

    private static void reveal(MeshBuilder mesh, Opening hole, Vector3f from, Vector3f to, float start, float edge) {
        float[] depths =
                edge > 0 ? new float[] {0, -edge, edge - hole.depth(), -hole.depth()} : new float[] {0, -hole.depth()};
        Vector3f flat = new Vector3f(from.y - to.y, to.x - from.x, 0).normalize();
        boolean curved = hole.arched() && Math.min(from.y, to.y) > hole.spring() - 0.001f;
        Grid.draw(mesh, 2, depths.length, (column, row) -> true, (column, row) -> {
            Vector3f end = column == 0 ? from : to;
            boolean rim = edge > 0 && (row == 0 || row == depths.length - 1);
            float inset = rim ? 0 : edge;
            Vector3f point = new Vector3f(
                    end.x * (1 - 2 * inset / hole.width()), end.y * (1 - inset / hole.height()), depths[row]);
            Vector3f normal = rim
                    ? new Vector3f(0, 0, row == 0 ? 1 : -1).fma(0.15f, flat)
                    : curved ? new Vector3f(-end.x, hole.spring() - end.y, 0) : flat;
            boolean upright = Math.abs(flat.y) < 0.01f;
            return mesh.vertex(point, normal, depths[row], upright ? hole.y() + end.y : start + from.distance(end));
        });
    }
}
