package sirocco.ui.style;

import sirocco.core.overlay.Mask;
import sirocco.core.overlay.Stencil;

/** Turns a fine picture of filled and empty cells into a stencil. */
final class DistanceField {
    private DistanceField() {}

    /** The picture is {@code width} cells across, and {@code fineness} cells, an even number, make a texel's side. */
    static Stencil of(boolean[] filled, int width, int fineness) {
        int across = width / fineness;
        int down = filled.length / width / fineness;
        int reach = Mask.SPREAD * fineness;
        byte[] toFilled = alongRows(filled, true, width, reach);
        byte[] toEmpty = alongRows(filled, false, width, reach);
        byte[] field = new byte[across * down];
        for (int i = 0; i < field.length; i++) {
            // The two cells that meet at the texel's middle; their mean smooths the steps of a slanting edge.
            int x = i % across * fineness + fineness / 2;
            int y = i / across * fineness + fineness / 2;
            double depth = 0;
            for (int back = 0; back < 2; back++) {
                boolean inside = filled[(y - back) * width + x - back];
                double distance = nearest(inside ? toEmpty : toFilled, width, x - back, y - back, reach) - 0.5;
                depth += (inside ? distance : -distance) / 2;
            }
            field[i] = (byte) Math.max(0, Math.min(255, Math.round(128 + depth * 128 / reach)));
        }
        return new Stencil(across, down, field);
    }

    /** For each cell, the cells along its row to the nearest of one kind, up to one past the reach. */
    private static byte[] alongRows(boolean[] filled, boolean kind, int width, int reach) {
        byte[] steps = new byte[filled.length];
        for (int row = 0; row < filled.length; row += width) {
            int run = reach + 1;
            for (int i = row; i < row + width; i++) {
                run = filled[i] == kind ? 0 : Math.min(run + 1, reach + 1);
                steps[i] = (byte) run;
            }
            for (int i = row + width - 1; i >= row; i--) {
                run = Math.min(run + 1, steps[i]);
                steps[i] = (byte) run;
            }
        }
        return steps;
    }

    private static double nearest(byte[] steps, int width, int x, int y, int reach) {
        int best = (reach + 1) * (reach + 1);
        int last = Math.min(steps.length / width - 1, y + reach);
        for (int row = Math.max(0, y - reach); row <= last; row++) {
            int along = steps[row * width + x];
            best = Math.min(best, along * along + (row - y) * (row - y));
        }
        return Math.sqrt(best);
    }
}
