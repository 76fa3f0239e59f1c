package sirocco.tools.diff;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sirocco.core.image.Image;

/**
 * How one picture changed.
 *
 * @param maxDifference the largest change in any channel, out of 255
 * @param box the smallest rectangle round the changed pixels, if there are any
 */
record Difference(
        String name,
        State status,
        boolean passed,
        int changedPixels,
        int maxDifference,
        @Nullable Box box) {

    enum State {
        SAME,
        CHANGED,
        RESIZED,
        MISSING,
        ADDED;

        @JsonValue
        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Box(int x, int y, int width, int height) {}

    static Difference of(String name, @Nullable Image before, @Nullable Image after, Tolerance tolerance) {
        if (before == null || after == null) {
            return new Difference(name, after == null ? State.MISSING : State.ADDED, false, 0, 0, null);
        }
        if (before.width() != after.width() || before.height() != after.height()) {
            return new Difference(name, State.RESIZED, false, 0, 0, null);
        }
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        int largest = 0;
        int beyond = 0;
        for (int i = 0; i < before.pixels().length; i++) {
            int change = change(before.pixels()[i], after.pixels()[i]);
            if (change > 0) {
                columns.accept(i % before.width());
                rows.accept(i / before.width());
                largest = Math.max(largest, change);
                beyond += change > tolerance.levels() ? 1 : 0;
            }
        }
        if (largest == 0) {
            return new Difference(name, State.SAME, true, 0, 0, null);
        }
        Box box = new Box(
                columns.getMin(),
                rows.getMin(),
                columns.getMax() - columns.getMin() + 1,
                rows.getMax() - rows.getMin() + 1);
        boolean passed = beyond <= tolerance.share() * before.pixels().length;
        return new Difference(name, State.CHANGED, passed, (int) rows.getCount(), largest, box);
    }

    /** The later picture dimmed, with every changed pixel in red, or in yellow where the change is large. */
    static Image picture(Image before, Image after) {
        int[] pixels = new int[after.pixels().length];
        Arrays.setAll(pixels, i -> {
            int change = change(before.pixels()[i], after.pixels()[i]);
            int grey = ((after.pixels()[i] >> 8) & 0xff) / 4;
            return change == 0 ? Image.rgb(grey, grey, grey) : Image.rgb(255, change * 4, 0);
        });
        return new Image(after.width(), after.height(), pixels);
    }

    String describe() {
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

    private static int change(int before, int after) {
        int largest = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            largest = Math.max(largest, Math.abs(((before >> shift) & 0xff) - ((after >> shift) & 0xff)));
        }
        return largest;
    }
}
