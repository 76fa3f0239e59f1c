package sirocco.render.street.site;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import sirocco.core.level.Piece;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.ShapeCurves;

/** A hole in a wall, in the wall's own metres, given by the middle of its lower edge. */
public record Opening(Kind kind, float x, float y, float width, float height, float depth, boolean arched) {
    public enum Kind {
        WINDOW,
        BARRED_WINDOW,
        /** A window that fire has emptied. */
        GUTTED,
        BALCONY,
        ORIEL,
        VENT,
        DOOR,
        SHUTTERED_SHOP,
        BOARDED_SHOP,
        STOCKED_SHOP,
        /** This and the kinds after it go right through. */
        OPEN_WINDOW,
        OPEN_DOOR,
        ARCH,
        GAP;

        public static Optional<Kind> of(Plot plot) {
            return Piece.named(plot.kind()).map(piece -> switch (piece) {
                case WINDOW -> OPEN_WINDOW;
                case DOORWAY -> OPEN_DOOR;
                case ARCHWAY -> ARCH;
                case GAP -> GAP;
                case BALCONY -> BALCONY;
                case ORIEL -> ORIEL;
                case DOOR -> DOOR;
                case SHUTTERED_SHOP -> SHUTTERED_SHOP;
                case BOARDED_SHOP -> BOARDED_SHOP;
                case STOCKED_SHOP -> STOCKED_SHOP;
                default -> null;
            });
        }
    }

    /** A door that is taller than this many metres has a round head. */
    private static final float TALLEST_SQUARE_DOOR = 2.4f;

    /** Metres across the door of a balcony. */
    private static final float BALCONY_DOOR = 1.1f;

    /** One that the level has placed, with its foot at a point of the wall. A closed one stands on a step. */
    public static Opening of(Plot plot, float x, float y) {
        Kind kind = Kind.of(plot).orElseThrow();
        if (kind == Kind.BALCONY) {
            return new Opening(kind, x, y, BALCONY_DOOR, plot.height(), 0.22f, false);
        }
        if (plot.depth() > 0) {
            return new Opening(kind, x, y, plot.width(), plot.height(), plot.depth(), kind == Kind.ARCH);
        }
        boolean door = kind == Kind.DOOR;
        float step = door ? 0.1f : 0.05f;
        return new Opening(
                kind,
                x,
                y + step,
                plot.width(),
                plot.height() - step,
                door ? 0.24f : 0.3f,
                door && plot.height() > TALLEST_SQUARE_DOOR);
    }

    public boolean goesThrough() {
        return kind.compareTo(Kind.OPEN_WINDOW) >= 0;
    }

    public float left() {
        return x - width / 2;
    }

    public float right() {
        return x + width / 2;
    }

    public float top() {
        return y + height;
    }

    /** The height above its lower edge at which its sides end. */
    public float spring() {
        return arched ? height - width / 2 : height;
    }

    public boolean contains(float px, float py, float margin) {
        return Math.abs(px - x) < width / 2 + margin && py > y - margin && py < top() + margin;
    }

    /** Its corners about the middle of its lower edge, counter-clockwise from the lower left. */
    public List<Vector3f> outline(Grade grade) {
        float radius = width / 2;
        List<Vector3f> points = new ArrayList<>(List.of(new Vector3f(-radius, 0, 0), new Vector3f(radius, 0, 0)));
        // The two faces of a wall may be shown at different grades, and their arches must still meet.
        int segments = arched ? 2 * grade.segments(width > 2 ? 9 : 5, goesThrough() ? 4 : 2) : 1;
        for (int i = 0; i <= segments; i++) {
            float angle = ShapeCurves.PI * i / segments;
            points.add(new Vector3f(radius * ShapeCurves.cos(angle), spring() + radius * ShapeCurves.sin(angle), 0));
        }
        return points;
    }
}
