package sirocco.net.view;

import java.util.Arrays;
import sirocco.core.config.Config;
import sirocco.core.input.SealedTick;
import sirocco.core.state.MatchState;

/** The last seconds of a live match, as keyframes and the ticks between them, from which clips are cut. */
final class Footage {
    /** A clip's first frame runs the ticks from its keyframe on, so they are close together. */
    static final int KEYFRAME_INTERVAL = Config.TICK_RATE / 5;

    /** Enough for the longest clip, its run-up, and the wait before it is cut. */
    private static final int KEYFRAMES = 12 * Config.TICK_RATE / KEYFRAME_INTERVAL;

    private final long[][] keyframes;
    private final SealedTick[] history = new SealedTick[KEYFRAMES * KEYFRAME_INTERVAL];

    /** The first tick that a keyframe was taken on since the history last broke, or -1. */
    private int firstKeyframe = -1;

    private int newest;

    Footage(int stateSize) {
        keyframes = new long[KEYFRAMES][stateSize];
        Arrays.setAll(history, tick -> new SealedTick());
    }

    void beforeTick(MatchState live) {
        if (live.tick() % KEYFRAME_INTERVAL == 0) {
            live.save(keyframes[live.tick() / KEYFRAME_INTERVAL % KEYFRAMES]);
            firstKeyframe = firstKeyframe < 0 ? live.tick() : firstKeyframe;
        }
    }

    void afterTick(SealedTick tick) {
        history[tick.number % history.length].copyFrom(tick);
        newest = tick.number;
    }

    /** Drops the history, because the live state no longer follows from it. */
    void forget() {
        firstKeyframe = -1;
    }

    /**
     * Fills a clip with as much as is left of the ticks between two. If that is fewer than {@code shortest}, it leaves
     * the clip as it was and returns false.
     */
    boolean cut(int from, int to, int shortest, MatchClip clip) {
        int oldest = Math.max(firstKeyframe, (newest / KEYFRAME_INTERVAL - KEYFRAMES + 1) * KEYFRAME_INTERVAL);
        int start = Math.max(oldest + 1, Math.max(from, to - MatchClip.LONGEST));
        if (firstKeyframe < 0 || to > newest || to - start < shortest) {
            return false;
        }
        // Far enough back that the killer's view of the others can be rebuilt.
        int keyframe = Math.max(oldest, start - Config.HISTORY_TICKS) / KEYFRAME_INTERVAL;
        System.arraycopy(keyframes[keyframe % KEYFRAMES], 0, clip.keyframe, 0, clip.keyframe.length);
        clip.keyframeTick = keyframe * KEYFRAME_INTERVAL;
        clip.start = start;
        clip.end = to;
        for (int tick = clip.keyframeTick + 1; tick <= to; tick++) {
            clip.tick(tick).copyFrom(history[tick % history.length]);
        }
        return true;
    }
}
