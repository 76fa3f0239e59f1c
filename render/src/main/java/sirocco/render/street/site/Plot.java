package sirocco.render.street.site;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Piece;
import sirocco.core.level.Placement;
import sirocco.core.math.Angle;
import sirocco.core.random.Xoshiro;
import sirocco.core.view.Units;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/**
 * A placement in metres.
 *
 * @param kind the name of a {@link Piece}, or of one of a theme's own props
 * @param turn the angle about Y that brings +Z to its front
 */
public record Plot(String kind, Vector3fc foot, float turn, float width, float height, float depth, int variant) {
    public Plot(Piece piece, Vector3fc foot, float turn, float width, float height, float depth, int variant) {
        this(piece.name(), foot, turn, width, height, depth, variant);
    }

    public static Plot of(Placement placed) {
        return new Plot(
                placed.kind(),
                new Vector3f(Units.real(placed.x()), Units.real(placed.y()), Units.real(placed.z())),
                (Angle.HALF - placed.yaw()) * ShapeCurves.TURN / Angle.TURN,
                Units.real(placed.width()),
                Units.real(placed.height()),
                Units.real(placed.depth()),
                placed.variant());
    }

    public boolean is(Piece piece) {
        return kind.equals(piece.name());
    }

    /** Moves a pen from the map's origin to the middle of the plot's floor. */
    public Pen enter(Pen pen) {
        return pen.at(foot).turnY(turn);
    }

    /** Metres along one of its four sides, counted from the front. */
    public float length(int side) {
        return side % 2 == 0 ? width : depth;
    }

    /** Moves a pen from the map's origin to the lower left corner of a side, as seen from outside. */
    public Pen outside(Pen pen, int side) {
        return enter(pen).turnY(side * ShapeCurves.QUARTER).at(-length(side) / 2, 0, length(side + 1) / 2);
    }

    /** The same, as seen from inside, on walls of some thickness. */
    public Pen inside(Pen pen, int side, float thickness) {
        return enter(pen)
                .turnY(side * ShapeCurves.QUARTER)
                .at(thickness - length(side) / 2, 0, thickness - length(side + 1) / 2);
    }

    public boolean isBuilding() {
        return is(Piece.BUILDING) || is(Piece.SHED);
    }

    /** Whether it stands out from a wall. */
    public boolean projects() {
        return is(Piece.BALCONY) || is(Piece.ORIEL);
    }

    /** Whether its top is the ground. */
    public boolean isGround() {
        return Piece.named(kind).filter(Piece::isGround).isPresent();
    }

    public Box bounds() {
        float sin = Math.abs(ShapeCurves.sin(turn));
        float cos = Math.abs(ShapeCurves.cos(turn));
        float x = (cos * width + sin * depth) / 2;
        float z = (sin * width + cos * depth) / 2;
        return new Box(foot.x() - x, foot.y(), foot.z() - z, foot.x() + x, foot.y() + height, foot.z() + z);
    }

    /** A number that differs from plot to plot, and stays when others are added. */
    public int seed() {
        return Xoshiro.mix(Math.round(foot.x() * 100) * 40_009 + Math.round(foot.z() * 100) * 7 + Math.round(foot.y()));
    }
}
