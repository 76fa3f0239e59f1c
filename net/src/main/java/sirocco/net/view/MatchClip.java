package sirocco.net.view;

import java.util.Arrays;
import sirocco.core.config.Config;
import sirocco.core.event.Cause;
import sirocco.core.input.SealedTick;

/** Some seconds that lead up to a kill, with all that is needed to run them again. It is filled again and again. */
final class MatchClip {
    /** The most ticks that one shows. */
    static final int LONGEST = Config.ticks(8000);

    /** The ticks that are shown after the kill. */
    static final int AFTERMATH = Config.ticks(600);

    /** The state from which its ticks are run. */
    final long[] keyframe;

    int keyframeTick;

    /** The first and the last tick to show. */
    int start;

    int end;

    int killer;
    int victim;
    Cause cause = Cause.BULLET;

    private final SealedTick[] ticks = new SealedTick[LONGEST + Config.HISTORY_TICKS + Footage.KEYFRAME_INTERVAL];

    MatchClip(int stateSize) {
        keyframe = new long[stateSize];
        Arrays.setAll(ticks, tick -> new SealedTick());
    }

    int killTick() {
        return end - AFTERMATH;
    }

    SealedTick tick(int number) {
        return ticks[number - keyframeTick - 1];
    }
}
