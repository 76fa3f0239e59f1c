package sirocco.render.street.site;

import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.sin;

import org.joml.Vector3fc;
import sirocco.core.level.Piece;
import sirocco.core.level.Surface;
import sirocco.render.street.Box;

/**
 * One rectangle of the ground, flat or sloping.
 *
 * @param paving {@link Piece#EARTH}, {@link Piece#ROAD}, {@link Piece#COBBLES} or {@link Piece#WATER}
 * @param middle the point of its surface over the middle of its box
 * @param alongX metres that it rises for each metre along X
 */
public record GroundPlane(Plot plot, Box box, Piece paving, Vector3fc middle, float alongX, float alongZ) {
    static GroundPlane of(Plot plot) {
        Box box = plot.bounds();
        if (!plot.is(Piece.SLOPE)) {
            return new GroundPlane(
                    plot, box, Piece.valueOf(plot.kind()), box.middle().setComponent(1, box.maxY()), 0, 0);
        }
        Piece paving = plot.variant() == Surface.CONCRETE.ordinal()
                ? Piece.ROAD
                : plot.variant() == Surface.STONE.ordinal() ? Piece.COBBLES : Piece.EARTH;
        float gradient = plot.height() / Math.max(plot.depth(), 0.01f);
        return new GroundPlane(
                plot, box, paving, box.middle(), -gradient * sin(plot.turn()), -gradient * cos(plot.turn()));
    }

    /** The height of its plane, which runs on level beyond its box. */
    public float at(float x, float z) {
        return middle.y()
                + alongX * (Math.max(box.minX(), Math.min(box.maxX(), x)) - middle.x())
                + alongZ * (Math.max(box.minZ(), Math.min(box.maxZ(), z)) - middle.z());
    }

    public boolean slopes() {
        return alongX != 0 || alongZ != 0;
    }

    public boolean isWater() {
        return paving == Piece.WATER;
    }

    float lowest() {
        return slopes() ? box.minY() : box.maxY();
    }

    /** Metres from a point to the nearest of its four edges, from inside or outside. */
    public float toEdge(float x, float z) {
        float inside = Math.min(Math.min(x - box.minX(), box.maxX() - x), Math.min(z - box.minZ(), box.maxZ() - z));
        return inside > 0 ? inside : box.distance(x, box.minY(), z);
    }
}
