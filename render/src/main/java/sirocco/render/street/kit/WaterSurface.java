package sirocco.render.street.kit;

import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.stream.IntStream;
import org.joml.Vector3f;
import sirocco.core.noise.Noise;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.GroundHeights;
import sirocco.render.street.site.GroundPlane;
import sirocco.render.street.site.Skin;

/** A stretch of water. Where it reaches the end of the ground it is the sea, and runs on to the horizon. */
record WaterSurface(GroundHeights terrain, GroundPlane water, Paint paint) {
    /** The steepest slope of a ripple, which tilts only the normals. */
    private static final float RIPPLE = 0.09f;

    private static final int MOST_CELLS = 90;

    void draw(Pen map) {
        Box near = water.box();
        Box far = terrain.runOn(water, Horizon.FARTHEST);
        float step = map.grade().choose(0.6f, 1.5f, 6);
        float[] xs = lines(far.minX(), near.minX(), near.maxX(), far.maxX(), step);
        float[] zs = lines(far.minZ(), near.minZ(), near.maxZ(), far.maxZ(), step);
        map.paint(paint)
                .dirty(1)
                .draw(mesh -> Grid.draw(mesh, zs.length, xs.length, (column, row) -> true, (column, row) -> {
                    float x = xs[row];
                    float z = zs[column];
                    float ripple = near.grown(-step).covers(x, z) ? RIPPLE : 0;
                    Vector3f normal = point(
                            ripple * Noise.at(x * 0.7f, 0.5f, z * 0.4f, 21),
                            1,
                            ripple * Noise.at(x * 0.4f, 0.5f, z * 0.7f, 22));
                    return mesh.vertex(point(x, near.maxY(), z), normal, x, -z);
                }));
    }

    /** Even steps across the water's own box, and one more to each far end. */
    private static float[] lines(float farFrom, float from, float to, float farTo, float step) {
        int cells = Math.max(1, Math.min(MOST_CELLS, Math.round((to - from) / step)));
        return Skin.lines(
                farFrom,
                farTo,
                Float.MAX_VALUE,
                IntStream.rangeClosed(0, cells).mapToObj(i -> mix(from, to, (float) i / cells)));
    }
}
