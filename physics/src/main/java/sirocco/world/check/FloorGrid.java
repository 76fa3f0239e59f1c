package sirocco.world.check;

import java.util.Arrays;
import sirocco.core.body.BodyCapsule;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Plane;
import sirocco.core.math.Fixed;

/**
 * Every floor with room for a crouched body, sampled in columns. Each brush is grown by the body's radius, so a floor is
 * a place for the body's middle. The grid reaches a little beyond the level's bounds.
 */
final class FloorGrid {
    static final int NONE = -1;
    static final int BODY_HEIGHT = MapPoint.centimetres(BodyCapsule.CROUCHED_HEIGHT);
    static final int STEP = MapPoint.centimetres(BodyCapsule.STEP_HEIGHT);

    private static final int RADIUS = MapPoint.centimetres(BodyCapsule.RADIUS);
    private static final int MARGIN = 100;

    /** Above every brush. A span is packed as its bottom and its top, each raised by this, and whether its top is steep. */
    private static final int SKY = 1 << 20;

    private static final int BOTTOM_SHIFT = 24;

    final int spacing;
    final int columns;
    final int rows;

    private final int west;
    private final int north;

    /** A column's floors, lowest first, are those from its own entry up to the next column's. */
    private final int[] firstFloor;

    /** The underside of each column's lowest brush. */
    private final int[] undersides;

    private int[] heights = new int[1 << 12];
    private int[] ceilings = new int[heights.length];
    private int[] columnOf = new int[heights.length];
    private int size;

    FloorGrid(Level level, int spacing) {
        this(
                level,
                spacing,
                MapPoint.of(level.bounds().minX(), 0, level.bounds().minZ()).plus(-MARGIN, 0, -MARGIN),
                MapPoint.of(level.bounds().maxX(), 0, level.bounds().maxZ()).plus(MARGIN, 0, MARGIN));
    }

    private FloorGrid(Level level, int spacing, MapPoint northWest, MapPoint southEast) {
        this.spacing = spacing;
        west = Math.floorDiv(northWest.x(), spacing) * spacing;
        north = Math.floorDiv(northWest.z(), spacing) * spacing;
        columns = (southEast.x() - west) / spacing + 1;
        rows = (southEast.z() - north) / spacing + 1;
        firstFloor = new int[columns * rows + 1];
        undersides = new int[columns * rows];
        Spans spans = new Spans(columns * rows);
        for (Brush brush : level.brushes()) {
            if ((brush.blocks() & Brush.BODIES) != 0) {
                rasterize(brush, spans);
            }
        }
        for (int column = 0; column < columns * rows; column++) {
            firstFloor[column] = size;
            addFloors(column, spans);
        }
        firstFloor[columns * rows] = size;
    }

    /** The one column that passes through a point. */
    static FloorGrid through(Level level, MapPoint point) {
        return new FloorGrid(level, 1, point, point);
    }

    int size() {
        return size;
    }

    int height(int floor) {
        return heights[floor];
    }

    int ceiling(int floor) {
        return ceilings[floor];
    }

    int column(int floor) {
        return columnOf[floor];
    }

    MapPoint spot(int floor) {
        return new MapPoint(
                west + columnOf[floor] % columns * spacing,
                heights[floor],
                north + columnOf[floor] / columns * spacing);
    }

    /** The column so many across and down from another, or {@link #NONE} off the grid. */
    int beside(int column, int east, int south) {
        return columnAt(column % columns + east, column / columns + south);
    }

    int firstFloor(int column) {
        return firstFloor[column];
    }

    int endFloor(int column) {
        return firstFloor[column + 1];
    }

    /** Whether a body that enters a column with its feet at a height has nothing under it. */
    boolean isBottomless(int column, int feet) {
        return undersides[column] >= feet + BODY_HEIGHT;
    }

    /** The floor that someone put at a spot would stand on, within a column of it; or {@link #NONE}. */
    int under(MapPoint spot) {
        int best = NONE;
        for (int corner = 0; corner < 4; corner++) {
            int column = columnAt(
                    Math.floorDiv(spot.x() - west, spacing) + corner % 2,
                    Math.floorDiv(spot.z() - north, spacing) + corner / 2);
            for (int floor = column == NONE ? 0 : firstFloor(column);
                    column != NONE && floor < endFloor(column);
                    floor++) {
                if (Math.abs(heights[floor] - spot.y()) <= STEP
                        && (best == NONE
                                || spot(floor).across(spot) < spot(best).across(spot))) {
                    best = floor;
                }
            }
        }
        return best;
    }

    private int columnAt(int across, int down) {
        return across < 0 || across >= columns || down < 0 || down >= rows ? NONE : down * columns + across;
    }

    private void rasterize(Brush brush, Spans spans) {
        MapPoint least = MapPoint.of(
                brush.bounds().minX(), brush.bounds().minY(), brush.bounds().minZ());
        MapPoint most = MapPoint.of(
                brush.bounds().maxX(), brush.bounds().maxY(), brush.bounds().maxZ());
        int lastRow = Math.min(rows - 1, Math.floorDiv(most.z() + RADIUS - north, spacing));
        int lastColumn = Math.min(columns - 1, Math.floorDiv(most.x() + RADIUS - west, spacing));
        for (int row = Math.max(0, Math.floorDiv(least.z() - RADIUS - north, spacing)); row <= lastRow; row++) {
            int z = north + row * spacing;
            int outZ = z - Fixed.clamp(z, least.z(), most.z());
            for (int across = Math.max(0, Math.floorDiv(least.x() - RADIUS - west, spacing));
                    across <= lastColumn;
                    across++) {
                int x = west + across * spacing;
                int outX = x - Fixed.clamp(x, least.x(), most.x());
                if (outX * outX + outZ * outZ < RADIUS * RADIUS) {
                    addSpan(brush, x, z, least.y(), most.y(), spans, row * columns + across);
                }
            }
        }
    }

    /** A face too steep to stand on is pushed out by the radius. One that can be stood on keeps its height. */
    private static void addSpan(Brush brush, int x, int z, int lowest, int highest, Spans spans, int column) {
        long bottom = lowest;
        long top = highest;
        boolean steep = false;
        for (int i = 0; i < brush.cuts().size(); i++) {
            Plane cut = brush.cuts().get(i);
            long room = cut.distance() * 100L - (long) cut.nx() * x - (long) cut.nz() * z;
            if (cut.ny() < BodyCapsule.WALKABLE_NORMAL) {
                room += RADIUS * Fixed.root((long) cut.nx() * cut.nx() + (long) cut.nz() * cut.nz());
            }
            if (cut.ny() == 0 && room < 0) {
                return;
            } else if (cut.ny() < 0) {
                bottom = Math.max(bottom, room / cut.ny());
            } else if (cut.ny() > 0 && room / cut.ny() < top) {
                top = room / cut.ny();
                steep = cut.ny() < BodyCapsule.WALKABLE_NORMAL;
            }
        }
        if (bottom <= top) {
            spans.add(column, ((bottom + SKY) << BOTTOM_SHIFT) | ((top + SKY) << 1) | (steep ? 1 : 0));
        }
    }

    private void addFloors(int column, Spans spans) {
        int count = spans.sort(column);
        int top = -SKY;
        boolean steep = true;
        for (int i = 0; i <= count; i++) {
            long span = i < count ? spans.sorted[i] : (2L * SKY) << BOTTOM_SHIFT;
            int bottom = (int) (span >> BOTTOM_SHIFT) - SKY;
            if (i == 0) {
                undersides[column] = bottom;
            }
            if (!steep && bottom - top >= BODY_HEIGHT) {
                addFloor(column, top, bottom);
            }
            int spanTop = (int) ((span & ((1 << BOTTOM_SHIFT) - 1)) >> 1) - SKY;
            if (spanTop > top) {
                top = spanTop;
                steep = (span & 1) != 0;
            }
        }
    }

    private void addFloor(int column, int height, int ceiling) {
        if (size == heights.length) {
            heights = Arrays.copyOf(heights, 2 * size);
            ceilings = Arrays.copyOf(ceilings, 2 * size);
            columnOf = Arrays.copyOf(columnOf, 2 * size);
        }
        heights[size] = height;
        ceilings[size] = ceiling;
        columnOf[size++] = column;
    }

    /** The solid stretches of every column, as linked lists in two arrays. */
    private static final class Spans {
        long[] sorted = new long[16];

        private final int[] newest;
        private long[] values = new long[1 << 12];
        private int[] older = new int[values.length];

        /** Entry zero ends every list. */
        private int count = 1;

        Spans(int columns) {
            newest = new int[columns];
        }

        void add(int column, long span) {
            if (count == values.length) {
                values = Arrays.copyOf(values, 2 * count);
                older = Arrays.copyOf(older, 2 * count);
            }
            values[count] = span;
            older[count] = newest[column];
            newest[column] = count++;
        }

        /** Puts a column's spans in {@link #sorted}, lowest first, and returns their number. */
        int sort(int column) {
            int found = 0;
            for (int entry = newest[column]; entry != 0; entry = older[entry]) {
                if (found == sorted.length) {
                    sorted = Arrays.copyOf(sorted, 2 * found);
                }
                sorted[found++] = values[entry];
            }
            Arrays.sort(sorted, 0, found);
            return found;
        }
    }
}
