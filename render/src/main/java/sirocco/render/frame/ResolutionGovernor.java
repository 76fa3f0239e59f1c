package sirocco.render.frame;

import java.util.Arrays;

/** Chooses the share of the display's size that the scene is drawn at, so that frames stay within a time. */
final class ResolutionGovernor {
    private static final float[] SCALES = {1, 0.9f, 0.8f, 0.7f, 0.6f, 0.5f};

    /** It judges by the median of this many frames, so that one slow frame changes nothing. */
    private static final int WINDOW = 15;

    /** It only steps up if the frame would then take at most this share of the time, so that it does not hunt. */
    private static final float HEADROOM = 0.9f;

    private final long budgetNanos;
    private final long[] recent = new long[WINDOW];
    private int count;
    private int step;

    ResolutionGovernor(long budgetNanos) {
        this.budgetNanos = budgetNanos;
    }

    float scale() {
        return SCALES[step];
    }

    void record(long nanos) {
        recent[count++] = nanos;
        if (count < WINDOW) {
            return;
        }
        count = 0;
        Arrays.sort(recent);
        long median = recent[WINDOW / 2];
        if (median > budgetNanos) {
            step = Math.min(step + 1, SCALES.length - 1);
        } else if (step > 0 && median * Math.pow(SCALES[step - 1] / SCALES[step], 2) < HEADROOM * budgetNanos) {
            step--;
        }
    }
}
