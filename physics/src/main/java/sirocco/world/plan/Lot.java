package sirocco.world.plan;

import sirocco.core.field.Checked;
import sirocco.core.field.Mistakes;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Tuple;
import sirocco.core.field.Unit;

/** A rectangle of the map in centimetres, given west to east and then north to south. */
@Tuple
@Noun("a lot, [west, east, north, south]")
public record Lot(
        @Range(min = -Plan.FARTHEST, max = Plan.FARTHEST, unit = Unit.CENTIMETRES)
        int west,

        @Range(min = -Plan.FARTHEST, max = Plan.FARTHEST, unit = Unit.CENTIMETRES)
        int east,

        @Range(min = -Plan.FARTHEST, max = Plan.FARTHEST, unit = Unit.CENTIMETRES)
        int north,

        @Range(min = -Plan.FARTHEST, max = Plan.FARTHEST, unit = Unit.CENTIMETRES)
        int south)
        implements Checked {
    public int width() {
        return east - west;
    }

    public int depth() {
        return south - north;
    }

    public Spot middle() {
        return new Spot((west + east) / 2, (north + south) / 2);
    }

    /** The length of one of its sides. */
    public int length(Bearing side) {
        return side.runsAlongX() ? width() : depth();
    }

    public boolean isEmpty() {
        return width() <= 0 || depth() <= 0;
    }

    public boolean holds(Spot spot) {
        return spot.x() >= west && spot.x() <= east && spot.z() >= north && spot.z() <= south;
    }

    public boolean holds(Lot other) {
        return other.west >= west && other.east <= east && other.north >= north && other.south <= south;
    }

    public boolean overlaps(Lot other) {
        return Math.max(west, other.west) < Math.min(east, other.east)
                && Math.max(north, other.north) < Math.min(south, other.south);
    }

    /** The X or Z of a side. */
    public int edge(Bearing side) {
        return switch (side) {
            case NORTH -> north;
            case EAST -> east;
            case SOUTH -> south;
            case WEST -> west;
        };
    }

    /** The least X or Z along a side. */
    public int start(Bearing side) {
        return side.runsAlongX() ? west : north;
    }

    /** The way to another, east or west and then north or south. It is 0 if they touch. */
    public int gap(Lot other) {
        Lot shared = within(other);
        return Math.max(0, -shared.width()) + Math.max(0, -shared.depth());
    }

    /** The least lot that holds it and another. */
    public Lot joined(Lot other) {
        return new Lot(
                Math.min(west, other.west),
                Math.max(east, other.east),
                Math.min(north, other.north),
                Math.max(south, other.south));
    }

    /** A strip along the whole of one side. */
    public Lot strip(Bearing side, int inner, int outer) {
        return strip(side, start(side), start(side) + length(side), inner, outer);
    }

    /** What it shares with another, which may be empty. */
    public Lot within(Lot other) {
        return new Lot(
                Math.max(west, other.west),
                Math.min(east, other.east),
                Math.max(north, other.north),
                Math.min(south, other.south));
    }

    /** With its four sides moved outward, or inward by a negative margin. */
    public Lot grown(int margin) {
        return new Lot(west - margin, east + margin, north - margin, south + margin);
    }

    /**
     * A strip along one side.
     *
     * @param from where it starts: an X or a Z of the map, whichever that side runs along
     * @param inner centimetres out from the side to its inner edge; negative is inside the lot
     */
    public Lot strip(Bearing side, int from, int to, int inner, int outer) {
        int low = Math.min(from, to);
        int high = Math.max(from, to);
        return switch (side) {
            case NORTH -> new Lot(low, high, north - outer, north - inner);
            case EAST -> new Lot(east + inner, east + outer, low, high);
            case SOUTH -> new Lot(low, high, south + inner, south + outer);
            case WEST -> new Lot(west - outer, west - inner, low, high);
        };
    }

    /** The X or Z that lies some way along a side, walking clockwise round the lot. */
    public int along(Bearing side, int distance) {
        return switch (side) {
            case NORTH -> west + distance;
            case EAST -> north + distance;
            case SOUTH -> east - distance;
            case WEST -> south - distance;
        };
    }

    /** The spot at some distance out from the middle of a side. */
    public Spot beside(Bearing side, int distance) {
        return strip(side, distance, distance).middle();
    }

    @Override
    public void check(Mistakes mistakes) {
        if (isEmpty()) {
            mistakes.error(
                    this,
                    "",
                    "write [west, east, north, south], with west below east and north below south (north is -Z)");
        }
    }
}
