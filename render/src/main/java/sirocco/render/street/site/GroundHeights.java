package sirocco.render.street.site;

import static sirocco.render.street.pen.ShapeCurves.clamp;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Pen;

/**
 * The shape of a level's ground. Where its pieces overlap the highest counts, and paving lies over earth of the same
 * height. Beyond their extent the edge runs on, and where there are none the ground is earth at height 0.
 */
public final class GroundHeights {
    /** Cells to a side of the grid by which planes are found. */
    private static final int CELLS = 32;

    /** Metres within which two heights or two edges are the same. */
    private static final float SAME = 0.005f;

    /** A prop leans with a slope if it is lower than this, narrower than this, and let in by less than this. */
    private static final float TALLEST_LEANING = 3;

    private static final float WIDEST_LEANING = 3;
    private static final float DEEPEST_SUNK = 0.45f;

    private static final GroundPlane BARE = GroundPlane.of(new Plot(Piece.EARTH, new Vector3f(), 0, 0, 0, 0, 0));

    private final List<GroundPlane> planes;
    private final Box extent;
    private final boolean flat;
    private final List<List<GroundPlane>> cells = new ArrayList<>();

    GroundHeights(List<Plot> plots) {
        planes = plots.stream().filter(Plot::isGround).map(GroundPlane::of).toList();
        extent = planes.stream().map(GroundPlane::box).reduce(Box::union).orElse(BARE.box());
        flat = planes.stream().allMatch(plane -> plane.middle().y() == 0 && !plane.slopes() && !plane.isWater());
        Vector3f cell = extent.size().div(CELLS);
        for (int i = 0; i < CELLS * CELLS; i++) {
            float x = extent.minX() + i % CELLS * cell.x;
            float z = extent.minZ() + Math.floorDiv(i, CELLS) * cell.z;
            cells.add(within(new Box(x, 0, z, x + cell.x, 0, z + cell.z).grown(SAME)));
        }
    }

    public static GroundHeights of(Level level) {
        return new GroundHeights(level.placements().stream().map(Plot::of).toList());
    }

    /** Whether it is all dry, and at height 0. */
    public boolean isFlat() {
        return flat;
    }

    public List<GroundPlane> planes() {
        return planes;
    }

    /** The planes that lie under or over a box. */
    public List<GroundPlane> within(Box area) {
        return planes.stream()
                .filter(plane -> plane.box().overlapsFromAbove(area))
                .toList();
    }

    public GroundPlane planeAt(float x, float z) {
        float insideX = Math.max(extent.minX() + SAME, Math.min(extent.maxX() - SAME, x));
        float insideZ = Math.max(extent.minZ() + SAME, Math.min(extent.maxZ() - SAME, z));
        int column = (int) (CELLS * clamp((insideX - extent.minX()) / (extent.maxX() - extent.minX())));
        int row = (int) (CELLS * clamp((insideZ - extent.minZ()) / (extent.maxZ() - extent.minZ())));
        GroundPlane best = BARE;
        float highest = Float.NEGATIVE_INFINITY;
        for (GroundPlane plane : cells.get(Math.min(row, CELLS - 1) * CELLS + Math.min(column, CELLS - 1))) {
            float height =
                    plane.at(insideX, insideZ) + (plane.slopes() ? 2 * SAME : plane.paving() == Piece.EARTH ? 0 : SAME);
            if (height > highest && plane.box().covers(insideX, insideZ)) {
                best = plane;
                highest = height;
            }
        }
        return best;
    }

    /** The height of the ground, or of the water on it. */
    public float at(float x, float z) {
        return flat ? 0 : planeAt(x, z).at(x, z);
    }

    public float at(Vector3fc point) {
        return at(point.x(), point.z());
    }

    public boolean isWet(Vector3fc point) {
        return !flat && planeAt(point.x(), point.z()).isWater();
    }

    /** The lowest ground or bed within so many metres of a point. */
    public float lowestNear(float x, float z, float radius) {
        float insideX = Math.max(extent.minX(), Math.min(extent.maxX(), x));
        float insideZ = Math.max(extent.minZ(), Math.min(extent.maxZ(), z));
        float lowest = at(x, z);
        for (GroundPlane plane : flat ? List.<GroundPlane>of() : planes) {
            if (plane.box().distance(insideX, plane.box().minY(), insideZ) < radius) {
                lowest = Math.min(lowest, plane.lowest());
            }
        }
        return lowest;
    }

    /** A plane's box, run on by so many metres on each side where it reaches the end of the ground. */
    public Box runOn(GroundPlane plane, float metres) {
        Box box = plane.box();
        Box inner = extent.grown(-SAME);
        return new Box(
                box.minX() - (box.minX() < inner.minX() ? metres : 0),
                box.minY(),
                box.minZ() - (box.minZ() < inner.minZ() ? metres : 0),
                box.maxX() + (box.maxX() > inner.maxX() ? metres : 0),
                box.maxY(),
                box.maxZ() + (box.maxZ() > inner.maxZ() ? metres : 0));
    }

    /** Moves a pen from the map's origin to a prop's floor. A small one on a slope rests on it, and leans with it. */
    public Pen settle(Pen map, Plot prop) {
        GroundPlane plane = planeAt(prop.foot().x(), prop.foot().z());
        float sunk = at(prop.foot()) - prop.foot().y();
        boolean small = prop.height() < TALLEST_LEANING && Math.min(prop.width(), prop.depth()) < WIDEST_LEANING;
        if (!plane.slopes() || !small || sunk < -4 * SAME || sunk > DEEPEST_SUNK) {
            return prop.enter(map);
        }
        return map.at(prop.foot())
                .at(0, sunk, 0)
                .leaning(point(-plane.alongX(), 1, -plane.alongZ()))
                .turnY(prop.turn());
    }
}
