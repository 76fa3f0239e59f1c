package sirocco.tools.diff;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.IntSummaryStatistics;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sirocco.app.cli.Size;
import sirocco.render.image.Raster;

/**
 * How one picture changed.
 *
 * @param maxDifference the largest change in any channel, out of 255 and rounded up
 * @param box the smallest rectangle round the changed pixels, if there are any
 * @param sizes given when the two differ in size
 * @param error why a file could not be read
 */
record Difference(
        String name,
        State status,
        boolean passed,
        int changedPixels,
        int maxDifference,
        @Nullable Box box,
        @Nullable Sizes sizes,
        @Nullable String error) {

    enum State {
        SAME,
        CHANGED,
        RESIZED,
        MISSING,
        ADDED,
        UNREADABLE;

        @JsonValue
        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Box(int x, int y, int width, int height) {}

    record Sizes(Size before, Size after) {}

    static Difference unreadable(String name, String error) {
        return new Difference(name, State.UNREADABLE, false, 0, 0, null, null, error);
    }

    static Difference of(String name, @Nullable Raster before, @Nullable Raster after, Tolerance tolerance) {
        if (before == null || after == null) {
            return new Difference(name, after == null ? State.MISSING : State.ADDED, false, 0, 0, null, null, null);
        }
        Sizes sizes = new Sizes(new Size(before.width(), before.height()), new Size(after.width(), after.height()));
        return sizes.before.equals(sizes.after)
                ? ofPixels(name, before, after, tolerance)
                : new Difference(name, State.RESIZED, false, 0, 0, null, sizes, null);
    }

    /** A distance between samples in levels out of 255. The smallest is one. */
    static int levels(int distance) {
        return (distance + Raster.LEVEL - 1) / Raster.LEVEL;
    }

    String describe() {
        if (error != null) {
            return status.label() + ". " + error;
        }
        if (sizes != null) {
            return "resized from " + sizes.before + " to " + sizes.after;
        }
        if (box == null) {
            return status.label();
        }
        return String.format(
                Locale.ROOT,
                "%d pixels changed, by at most %d, within %dx%d at %d,%d%s",
                changedPixels,
                maxDifference,
                box.width,
                box.height,
                box.x,
                box.y,
                passed ? " (tolerated)" : "");
    }

    private static Difference ofPixels(String name, Raster before, Raster after, Tolerance tolerance) {
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        int pixels = before.width() * before.height();
        int largest = 0;
        int beyond = 0;
        for (int i = 0; i < pixels; i++) {
            int x = i % before.width();
            int y = i / before.width();
            int change = levels(before.distance(x, y, after));
            if (change > 0) {
                columns.accept(x);
                rows.accept(y);
                largest = Math.max(largest, change);
                beyond += change > tolerance.levels() ? 1 : 0;
            }
        }
        if (largest == 0) {
            return new Difference(name, State.SAME, true, 0, 0, null, null, null);
        }
        Box box = new Box(
                columns.getMin(),
                rows.getMin(),
                columns.getMax() - columns.getMin() + 1,
                rows.getMax() - rows.getMin() + 1);
        boolean passed = beyond <= tolerance.share() * pixels;
        return new Difference(name, State.CHANGED, passed, (int) rows.getCount(), largest, box, null, null);
    }
}
