package sirocco.render.street.kit;

import static sirocco.render.street.pen.ShapeCurves.clamp;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import sirocco.core.noise.Noise;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.GroundHeights;
import sirocco.render.street.site.GroundPlane;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Span;

/** The masonry that makes up differences of height: the sides of terraces, quays and slopes, and the footings of houses. */
record RetainingWalls(Neighbours town, Surfacing surfacing) {
    /** Metres that a wall stands before its plot, which keeps it out of the plane of a facade above it. */
    private static final float PROUD = 0.02f;

    /** Metres that a wall goes on under the ground or the water before it. */
    private static final float BURIED = 0.3f;

    /** A step of fewer metres is only closed, and gets no coping. */
    private static final float LEAST_WALL = 0.1f;

    private static final float PROBE = 0.02f;

    /** A stretch of a side, with the planes just behind and before it. */
    private record Run(Span span, GroundPlane behind, GroundPlane before) {}

    /** Each side of a piece of ground, wherever the ground before it is lower. */
    void round(Pen map, GroundPlane plane) {
        for (int side = 0; side < 4; side++) {
            Pen face =
                    plane.plot().outside(map, side).at(0, -plane.plot().foot().y(), 0);
            for (Run run : runs(face, plane.plot().length(side))) {
                float drop = Math.max(
                        drop(face, run, run.span().from()),
                        drop(face, run, run.span().to()));
                if (run.behind().equals(plane) && drop > 0.002f) {
                    wall(
                            face.at(0, 0, drop < LEAST_WALL ? 0 : PROUD),
                            run.span(),
                            run.before(),
                            x -> height(face, plane, x));
                    if (drop >= LEAST_WALL && !plane.isWater()) {
                        face.apart(own -> coping(own, run.span(), plane));
                    }
                }
            }
        }
    }

    /** From a piece's foot down to the ground under its edge, wherever that is lower. */
    void under(Pen map, Plot plot) {
        float foot = plot.foot().y();
        for (int side = 0; side < 4; side++) {
            Pen face = plot.outside(map, side).at(0, -foot, 0);
            for (Run run : runs(face, plot.length(side))) {
                if (Math.min(
                                height(face, run.behind(), run.span().from()),
                                height(face, run.behind(), run.span().to()))
                        < foot - 0.04f) {
                    wall(face.at(0, 0, 1.5f * PROUD), run.span(), run.behind(), x -> foot - 0.01f);
                    face.paint(surfacing.dressedStone())
                            .dirty(0.4f)
                            .block(
                                    run.span().from() - 0.05f,
                                    foot - 0.09f,
                                    -0.05f,
                                    run.span().to() + 0.05f,
                                    foot,
                                    0.06f,
                                    0.015f);
                }
            }
        }
    }

    /** Cuts a side wherever either of its planes changes. The pen is at the side's left end, at height 0. */
    private List<Run> runs(Pen face, float length) {
        GroundHeights terrain = town.terrain();
        Vector3f left = face.world(0, 0, 0);
        Vector3f right = face.world(length, 0, 0);
        Matrix4fc toFace = face.fromWorld();
        Stream<Float> edges =
                terrain
                        .within(Box.between(left.x, 0, left.z, right.x, 0, right.z)
                                .grown(2 * PROBE))
                        .stream()
                        .map(plane -> plane.box().movedBy(toFace))
                        .flatMap(box -> Stream.of(box.minX(), box.maxX()));
        float[] stops = Skin.lines(0, length, Float.MAX_VALUE, edges);
        List<Run> runs = new ArrayList<>();
        for (int i = 1; i < stops.length; i++) {
            Vector3f inside = face.world((stops[i - 1] + stops[i]) / 2, 0, -PROBE);
            Vector3f outside = face.world((stops[i - 1] + stops[i]) / 2, 0, PROBE);
            GroundPlane behind = terrain.planeAt(inside.x, inside.z);
            GroundPlane before = terrain.planeAt(outside.x, outside.z);
            int last = runs.size() - 1;
            boolean continues = last >= 0
                    && runs.get(last).behind().equals(behind)
                    && runs.get(last).before().equals(before);
            runs.add(new Run(
                    new Span(continues ? runs.remove(last).span().from() : stops[i - 1], stops[i]), behind, before));
        }
        return runs;
    }

    /** Damp rises from its foot, darkest over water, and rain streaks it from the top. */
    private void wall(Pen face, Span span, GroundPlane below, Function<Float, Float> top) {
        float step = Math.max(face.grade().choose(0.5f, 1.5f, 8), span.length() / 200);
        float[] xs = Skin.lines(span.from() - PROUD, span.to() + PROUD, step, Stream.empty());
        float tallest = Math.max(
                top.apply(span.from()) - height(face, below, span.from()),
                top.apply(span.to()) - height(face, below, span.to()));
        int rows = 2 + (int) Math.min(20, tallest / step);
        Vector3f origin = face.world(0, 0, 0);
        float shift = origin.dot(face.world(1, 0, 0).sub(origin));
        SpatialField damp =
                (x, y, z) -> ramp(1.1f + 0.6f * Noise.at((x + shift) * 0.6f, 3), 0, y - height(face, below, x));
        face.paint(surfacing.retainingWall())
                .dirty((x, y, z) -> 0.15f
                        + 0.6f * damp.at(x, y, z)
                        + clamp(0.3f + 0.7f * Noise.at((x + shift) * 1.3f, 5)) * ramp(2, 0, top.apply(x) - y))
                .shaded((x, y, z) -> 0.9f
                        + 0.25f * Noise.at((x + shift) * 0.3f, y * 0.4f, 0.5f, 6)
                        - (below.isWater() ? 0.5f : 0.12f) * damp.at(x, y, z))
                .draw(mesh -> Grid.draw(mesh, xs.length, rows, (column, row) -> true, (column, row) -> {
                    float x = xs[column];
                    float y = mix(
                            Math.min(height(face, below, x), top.apply(x)) - BURIED, top.apply(x), row / (rows - 1f));
                    return mesh.vertex(point(x, y, 0), point(0, 0, 1), x + shift, y);
                }));
    }

    private void coping(Pen face, Span span, GroundPlane plane) {
        float start = height(face, plane, span.from());
        float rise = height(face, plane, span.to()) - start;
        Pen along = face.at(span.from(), start, 2 * PROUD).turnZ((float) StrictMath.atan2(rise, span.length()));
        Floors.kerb(
                along.at(-PROUD, 0, 0).paint(surfacing.dressedStone()),
                Vector2f.length(span.length(), rise) + 2 * PROUD);
    }

    private static float drop(Pen face, Run run, float x) {
        return height(face, run.behind(), x) - height(face, run.before(), x);
    }

    private static float height(Pen face, GroundPlane plane, float x) {
        Vector3f point = face.world(x, 0, 0);
        return plane.at(point.x, point.z);
    }
}
