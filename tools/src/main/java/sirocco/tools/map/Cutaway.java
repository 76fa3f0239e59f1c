package sirocco.tools.map;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntConsumer;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.core.level.Placement;
import sirocco.core.level.Plane;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.view.Units;

/**
 * A level from above, sampled on a grid: the lowest surface with room to stand on it, and what kind of thing that is.
 * So a house shows its ground floor, and a bridge the passage under it.
 */
final class Cutaway {
    /** Metres of air under which a gap does not count as a place. */
    private static final float HEADROOM = 1.5f;

    /** Metres above the floor to which a thing is stepped on, and to which it is mantled or shot over. */
    private static final float STEP = 0.42f;

    private static final float CHEST = 1.7f;

    enum Sample {
        FLOOR,
        ROOFED_FLOOR,
        LOW_COVER,
        SOLID,
        WATER
    }

    final int columns;
    final int rows;

    /** Samples to the metre. */
    final float scale;

    private final float west;
    private final float north;
    private final float[] tops;
    private final float[] floors;
    private final Surface[] surfaces;
    private final boolean[] roofed;
    private final boolean[] wet;

    /** The longer side of the bounds gets {@code samples} of them. */
    Cutaway(Level level, int samples) {
        Bounds bounds = level.bounds();
        west = Units.real(bounds.minX());
        north = Units.real(bounds.minZ());
        scale = samples / Units.real(Math.max(bounds.maxX() - bounds.minX(), bounds.maxZ() - bounds.minZ()));
        columns = column(bounds.maxX());
        rows = row(bounds.maxZ());
        tops = new float[columns * rows];
        floors = new float[tops.length];
        surfaces = new Surface[tops.length];
        roofed = new boolean[tops.length];
        wet = new boolean[tops.length];
        Arrays.fill(tops, Units.real(bounds.minY()));
        level.brushes().stream()
                .filter(brush -> brush.blocks() == Brush.SOLID)
                .sorted(Comparator.comparingInt(brush -> brush.bounds().minY()))
                .forEach(brush -> stack(brush, brush.bounds().minY() <= bounds.minY()));
        level.placements().forEach(this::classify);
    }

    int column(int x) {
        return Math.round((Units.real(x) - west) * scale);
    }

    int row(int z) {
        return Math.round((Units.real(z) - north) * scale);
    }

    /** In metres. */
    float height(int column, int row) {
        return tops[row * columns + column];
    }

    Surface surface(int column, int row) {
        return surfaces[row * columns + column];
    }

    Sample sample(int column, int row) {
        int at = row * columns + column;
        float above = tops[at] - floors[at];
        if (above > STEP) {
            return above > CHEST ? Sample.SOLID : Sample.LOW_COVER;
        }
        return wet[at] ? Sample.WATER : roofed[at] ? Sample.ROOFED_FLOOR : Sample.FLOOR;
    }

    private void stack(Brush brush, boolean isGround) {
        Bounds box = brush.bounds();
        eachIn(box.minX(), box.maxX(), box.minZ(), box.maxZ(), at -> {
            float x = west + (at % columns + 0.5f) / scale;
            float z = north + (Math.floorDiv(at, columns) + 0.5f) / scale;
            float bottom = Units.real(box.minY());
            float top = Units.real(box.maxY());
            for (Plane cut : brush.cuts()) {
                float room = Units.real(cut.distance()) - Units.real(cut.nx()) * x - Units.real(cut.nz()) * z;
                if (cut.ny() > 0) {
                    top = Math.min(top, room / Units.real(cut.ny()));
                } else if (cut.ny() < 0) {
                    bottom = Math.max(bottom, room / Units.real(cut.ny()));
                } else if (room < 0) {
                    return;
                }
            }
            if (top > bottom && bottom >= tops[at] + HEADROOM) {
                roofed[at] = true;
            } else if (top > bottom && top > tops[at]) {
                tops[at] = top;
                surfaces[at] = brush.surface();
                floors[at] = isGround ? top : floors[at];
            }
        });
    }

    /** Platforms and stairs are floor, however high they stand. */
    private void classify(Placement placed) {
        Piece piece = Piece.named(placed.kind()).orElse(null);
        if (piece != Piece.WATER && piece != Piece.PLATFORM && piece != Piece.STAIRS) {
            return;
        }
        boolean turned = placed.yaw() % Angle.HALF != 0;
        int east = (turned ? placed.depth() : placed.width()) / 2;
        int south = (turned ? placed.width() : placed.depth()) / 2;
        float top = Units.real(placed.y() + placed.height());
        eachIn(placed.x() - east, placed.x() + east, placed.z() - south, placed.z() + south, at -> {
            wet[at] |= piece == Piece.WATER;
            floors[at] = Math.max(floors[at], Math.min(top, tops[at]));
        });
    }

    private void eachIn(int minX, int maxX, int minZ, int maxZ, IntConsumer visit) {
        for (int row = Math.max(0, row(minZ)); row < Math.min(rows, row(maxZ)); row++) {
            for (int column = Math.max(0, column(minX)); column < Math.min(columns, column(maxX)); column++) {
                visit.accept(row * columns + column);
            }
        }
    }
}
