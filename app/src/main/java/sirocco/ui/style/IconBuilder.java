package sirocco.ui.style;

import java.util.Arrays;
import sirocco.core.overlay.Mask;
import sirocco.core.overlay.Stencil;

/** An icon being drawn from polygons, boxes, discs and strokes, with x to the right and y down. */
final class IconBuilder {
    private static final int TEXELS_PER_UNIT = 2;
    private static final int CELLS_PER_TEXEL = 4;
    private static final int CELLS_PER_UNIT = TEXELS_PER_UNIT * CELLS_PER_TEXEL;
    private static final int BORDER = Mask.SPREAD * CELLS_PER_TEXEL;
    private static final int DISC_SIDES = 40;

    private final int width;
    private final boolean[] cells;
    private boolean ink = true;

    IconBuilder(int unitsAcross, int unitsDown) {
        width = unitsAcross * CELLS_PER_UNIT + 2 * BORDER;
        cells = new boolean[width * (unitsDown * CELLS_PER_UNIT + 2 * BORDER)];
    }

    /** The shapes that follow are taken away. */
    IconBuilder cut() {
        ink = false;
        return this;
    }

    /** The shapes that follow are added, as they are at first. */
    IconBuilder add() {
        ink = true;
        return this;
    }

    IconBuilder box(double left, double top, double right, double bottom) {
        return polygon(left, top, right, top, right, bottom, left, bottom);
    }

    /** Equal boxes in a row, such as vents or the teeth of a rail. */
    IconBuilder row(int count, double pitch, double left, double top, double right, double bottom) {
        for (int i = 0; i < count; i++) {
            box(left + i * pitch, top, right + i * pitch, bottom);
        }
        return this;
    }

    IconBuilder disc(double x, double y, double radius) {
        return star(x, y, radius, radius, DISC_SIDES / 2);
    }

    /** A star with a point straight up. */
    IconBuilder star(double x, double y, double outer, double inner, int points) {
        double[] corners = new double[4 * points];
        for (int i = 0; i < 2 * points; i++) {
            double radius = i % 2 == 0 ? outer : inner;
            corners[2 * i] = x + radius * StrictMath.sin(Math.PI * i / points);
            corners[2 * i + 1] = y - radius * StrictMath.cos(Math.PI * i / points);
        }
        return polygon(corners);
    }

    /** A line with round joints through pairs of x and y. */
    IconBuilder stroke(double thickness, double... path) {
        disc(path[0], path[1], thickness / 2);
        for (int i = 2; i < path.length; i += 2) {
            double dx = path[i] - path[i - 2];
            double dy = path[i + 1] - path[i - 1];
            double half = thickness / 2 / Math.sqrt(dx * dx + dy * dy);
            double x = path[i] - dy * half;
            double y = path[i + 1] + dx * half;
            double otherX = path[i] + dy * half;
            double otherY = path[i + 1] - dx * half;
            polygon(x, y, otherX, otherY, otherX - dx, otherY - dy, x - dx, y - dy);
            disc(path[i], path[i + 1], thickness / 2);
        }
        return this;
    }

    /** Takes its corners as pairs of x and y. */
    IconBuilder polygon(double... corners) {
        double[] crossings = new double[corners.length / 2];
        double top = corners[1];
        double bottom = corners[1];
        for (int i = 3; i < corners.length; i += 2) {
            top = Math.min(top, corners[i]);
            bottom = Math.max(bottom, corners[i]);
        }
        int end = (int) Math.min((double) cells.length / width, bottom * CELLS_PER_UNIT + BORDER + 1);
        for (int row = (int) Math.max(0, top * CELLS_PER_UNIT + BORDER - 1); row < end; row++) {
            double y = (row + 0.5 - BORDER) / CELLS_PER_UNIT;
            int count = 0;
            for (int to = 0, from = corners.length - 2; to < corners.length; from = to, to += 2) {
                if ((corners[from + 1] > y) != (corners[to + 1] > y)) {
                    double along = (y - corners[from + 1]) / (corners[to + 1] - corners[from + 1]);
                    crossings[count++] = corners[from] + along * (corners[to] - corners[from]);
                }
            }
            Arrays.sort(crossings, 0, count);
            for (int i = 0; i < count; i += 2) {
                Arrays.fill(cells, row * width + column(crossings[i]), row * width + column(crossings[i + 1]), ink);
            }
        }
        return this;
    }

    Stencil done() {
        return DistanceField.of(cells, width, CELLS_PER_TEXEL);
    }

    private int column(double x) {
        return (int) Math.max(0, Math.min(width, Math.round(x * CELLS_PER_UNIT) + BORDER));
    }
}
