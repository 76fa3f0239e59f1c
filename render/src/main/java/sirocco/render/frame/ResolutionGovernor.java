package sirocco.render.frame;

import java.util.Arrays;

/**
 * Chooses the share of the display's size that the scene is drawn at, so that frames stay within a time. Much of a
 * frame's cost does not fall with that size, so the cost of a larger one cannot be worked out. It is tried instead, and
 * tried less often each time that it fails.
 */
final class ResolutionGovernor {
    private static final float[] SCALES = {1, 0.9f, 0.8f, 0.7f, 0.6f, 0.5f};

    /** It judges by the median of this many frames, so that one slow frame changes nothing. */
    private static final int WINDOW = 15;

    /** Windows to wait after a trial has failed once, and at most. Each failure in a row waits four times as long. */
    private static final int FIRST_PAUSE = 16;

    private static final int LONGEST_PAUSE = 256;

    /** The pause ends early when the load has fallen to this share of what it was before the trial. */
    private static final double RELIEF = 0.9;

    private static final int NONE = -1;

    private final double[] recent = new double[WINDOW];
    private int count;
    private int step;
    private boolean onTrial;
    private double loadBeforeTrial;

    /** The step from which a trial last failed, and the load there. */
    private int blockedStep = NONE;

    private double blockedLoad;
    private int pause;
    private int pauseLeft;

    float scale() {
        return SCALES[step];
    }

    /** Takes a frame's time as a share of the budget. */
    void record(double load) {
        recent[count++] = load;
        if (count == WINDOW) {
            count = 0;
            Arrays.sort(recent);
            judge(recent[WINDOW / 2]);
        }
    }

    private void judge(double load) {
        boolean tried = onTrial;
        onTrial = false;
        pauseLeft = Math.max(0, pauseLeft - 1);
        if (load > 1) {
            step = Math.min(step + 1, SCALES.length - 1);
            if (tried) {
                block();
            }
            return;
        }
        if (step < blockedStep) {
            blockedStep = NONE;
        }
        boolean paused = step == blockedStep && pauseLeft > 0 && load > RELIEF * blockedLoad;
        if (step > 0 && !paused) {
            loadBeforeTrial = load;
            onTrial = true;
            step--;
        }
    }

    private void block() {
        pause = step == blockedStep ? Math.min(4 * pause, LONGEST_PAUSE) : FIRST_PAUSE;
        pauseLeft = pause;
        blockedStep = step;
        blockedLoad = loadBeforeTrial;
    }
}
