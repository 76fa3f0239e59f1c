package sirocco.world.check;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Plane;
import sirocco.core.math.Fixed;

/** Whether a level's brushes cross a line. A generated town is judged before it has a collision tree, so this needs none. */
final class SightLines {
    /** About where a standing soldier's eyes, belt and shoulders are. */
    static final int EYE = 165;

    static final int BELT = 100;
    private static final int SHOULDER = 140;
    private static final int HALF_WIDTH = 30;

    /** A line is sampled at this spacing, and each square lists the brushes within half of it. */
    private static final int SQUARE = 200;

    private final MapPoint corner;
    private final int columns;
    private final int rows;
    private final List<Brush> brushes;

    /** The indices of the brushes in each square. */
    private final int[][] squares;

    /** Each brush's least and greatest height in centimetres, rounded outward. Most lines pass over or under most brushes. */
    private final int[] heights;

    /** The last line that each brush was tried against, since a brush is listed in many squares. */
    private final int[] triedAgainst;

    private int line;

    /** The part of the line in hand that may still lie inside the brush in hand, as fractions. */
    private long enter;

    private long leave;

    /** One line mostly runs near the one before it, so what blocked that is tried first. */
    private @Nullable Brush lastBlocker;

    SightLines(Level level) {
        this(level.bounds(), level.brushes());
    }

    SightLines(Bounds bounds, List<Brush> brushes) {
        corner = MapPoint.of(bounds.minX(), 0, bounds.minZ());
        columns = (MapPoint.centimetres(bounds.maxX()) - corner.x()) / SQUARE + 1;
        rows = (MapPoint.centimetres(bounds.maxZ()) - corner.z()) / SQUARE + 1;
        this.brushes = List.copyOf(brushes);
        squares = new int[columns * rows][0];
        heights = new int[2 * brushes.size()];
        triedAgainst = new int[brushes.size()];
        for (int brush = 0; brush < brushes.size(); brush++) {
            list(brush);
        }
    }

    /** Whether someone standing on one spot sees any of a soldier who stands on another. */
    boolean sees(MapPoint watcher, MapPoint target) {
        MapPoint eye = watcher.plus(0, EYE, 0);
        boolean seen =
                clear(eye, target.plus(0, EYE, 0), Brush.SIGHT) || clear(eye, target.plus(0, BELT, 0), Brush.SIGHT);
        int distance = Math.max(1, watcher.across(target));
        int east = (target.z() - watcher.z()) * HALF_WIDTH / distance;
        int south = (watcher.x() - target.x()) * HALF_WIDTH / distance;
        return seen
                || clear(eye, target.plus(east, SHOULDER, south), Brush.SIGHT)
                || clear(eye, target.plus(-east, SHOULDER, -south), Brush.SIGHT);
    }

    boolean eyeToEye(MapPoint one, MapPoint other) {
        return clear(one.plus(0, EYE, 0), other.plus(0, EYE, 0), Brush.SIGHT);
    }

    /** Whether no brush that blocks one of these {@link Brush} kinds lies between two points. */
    boolean clear(MapPoint from, MapPoint to, int kinds) {
        if (lastBlocker != null && blocks(lastBlocker, from, to, kinds)) {
            return false;
        }
        int samples = from.across(to) / SQUARE + 1;
        int lowest = Math.min(from.y(), to.y());
        int highest = Math.max(from.y(), to.y());
        line++;
        for (int sample = 0; sample <= samples; sample++) {
            int x = from.x() + (to.x() - from.x()) * sample / samples;
            int z = from.z() + (to.z() - from.z()) * sample / samples;
            for (int brush : squares[row(z) * columns + column(x)]) {
                if (heights[2 * brush] <= highest && heights[2 * brush + 1] >= lowest && triedAgainst[brush] != line) {
                    triedAgainst[brush] = line;
                    if (blocks(brushes.get(brush), from, to, kinds)) {
                        lastBlocker = brushes.get(brush);
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private void list(int brush) {
        Bounds box = brushes.get(brush).bounds();
        heights[2 * brush] = MapPoint.centimetres(box.minY()) - 2;
        heights[2 * brush + 1] = MapPoint.centimetres(box.maxY()) + 2;
        int reach = SQUARE / 2 + 2;
        for (int row = row(MapPoint.centimetres(box.minZ()) - reach);
                row <= row(MapPoint.centimetres(box.maxZ()) + reach);
                row++) {
            int last = column(MapPoint.centimetres(box.maxX()) + reach);
            for (int column = column(MapPoint.centimetres(box.minX()) - reach); column <= last; column++) {
                int square = row * columns + column;
                squares[square] = Arrays.copyOf(squares[square], squares[square].length + 1);
                squares[square][squares[square].length - 1] = brush;
            }
        }
    }

    private int column(int x) {
        return Fixed.clamp((x - corner.x()) / SQUARE, 0, columns - 1);
    }

    private int row(int z) {
        return Fixed.clamp((z - corner.z()) / SQUARE, 0, rows - 1);
    }

    private boolean blocks(Brush brush, MapPoint from, MapPoint to, int kinds) {
        return (brush.blocks() & kinds) != 0 && crosses(brush, from, to);
    }

    private boolean crosses(Brush brush, MapPoint from, MapPoint to) {
        Bounds box = brush.bounds();
        enter = 0;
        leave = Fixed.ONE;
        boolean inside = between(from.y(), to.y(), box.minY(), box.maxY())
                && between(from.x(), to.x(), box.minX(), box.maxX())
                && between(from.z(), to.z(), box.minZ(), box.maxZ());
        for (int i = 0; inside && i < brush.cuts().size(); i++) {
            inside = behind(
                    height(brush.cuts().get(i), from), height(brush.cuts().get(i), to));
        }
        return inside;
    }

    private boolean between(int from, int to, int least, int most) {
        long start = (long) from * Fixed.ONE;
        long end = (long) to * Fixed.ONE;
        // A centimetre's rounding must not open a crack between two brushes that touch.
        long low = least * 100L - Fixed.HALF;
        long high = most * 100L + Fixed.HALF;
        return behind(low - start, low - end) && behind(start - high, end - high);
    }

    /** Keeps the part of the line that is behind a plane, given how far in front of it each end is. */
    private boolean behind(long start, long end) {
        if (start > 0 && end > 0) {
            return false;
        }
        if (start > 0) {
            enter = Math.max(enter, start * Fixed.ONE / (start - end));
        } else if (end > 0) {
            leave = Math.min(leave, start * Fixed.ONE / (start - end));
        }
        return enter <= leave;
    }

    private static long height(Plane plane, MapPoint point) {
        return (long) plane.nx() * point.x()
                + (long) plane.ny() * point.y()
                + (long) plane.nz() * point.z()
                - plane.distance() * 100L;
    }
}
