package sirocco.render.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.loop.ManualClock;

class FramePacerTest {
    private static final long WINDOWS_GRAIN = 15_625_000;
    private static final long SPIN = 20_000;

    private final ManualClock clock = new ManualClock();
    private final FramePacer pacer = new FramePacer(clock, this::sleep);

    /** A sleep ends on the next multiple of this. */
    private long grain;

    private long spun;
    private int hitches;

    @ParameterizedTest
    @ValueSource(longs = {100_000, WINDOWS_GRAIN})
    void theCapIsMetHoweverCoarseSleepIs(long sleepGrain) {
        grain = sleepGrain;
        play(10, 144, pacer::await);
        assertThat(clock.nanos() / 1e9).isBetween(9.99, 10.1);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 120, 144, 240})
    void aMillisecondTimerGivesNoHitchAndLittleSpinning(int cap) {
        grain = 1_000_000;
        play(60, cap, pacer::await);
        assertThat(hitches).isZero();
        assertThat(spun / (60.0 * cap)).as("nanoseconds a frame").isLessThan(900_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 120, 144, 240})
    void aCoarseTimerIsSoonLearned(int cap) {
        grain = WINDOWS_GRAIN;
        play(30, cap, pacer::await);
        hitches = 0;
        play(120, cap, pacer::await);
        assertThat(hitches).isLessThanOrEqualTo(4);
    }

    @Test
    void oneLateWakingIsSoonForgotten() {
        grain = 50_000_000;
        play(1, 1, frames -> pacer.await(144));
        grain = 100_000;
        play(6, 144, pacer::await);
        spun = 0;
        play(1, 144, pacer::await);
        assertThat(spun).isLessThan(100_000_000);
    }

    @Test
    void inTheBackgroundNothingSpinsAndTheCapHolds() {
        grain = WINDOWS_GRAIN;
        play(10, 60, pacer::awaitRoughly);
        assertThat(spun).isZero();
        assertThat(clock.nanos() / 1e9).isBetween(9.99, 10.1);
    }

    /** Frames of 2 ms. A hitch is one that comes 2 ms late. */
    private void play(int seconds, int cap, IntConsumer wait) {
        for (int frame = 0; frame < seconds * cap; frame++) {
            long start = clock.nanos();
            clock.advance(2_000_000);
            wait.accept(cap);
            hitches += clock.nanos() - start > 1_000_000_000 / cap + 2_000_000 ? 1 : 0;
        }
    }

    private void sleep(long nanos) {
        spun += nanos == 0 ? SPIN : 0;
        clock.advance(nanos == 0 ? SPIN : nanos + grain - (clock.nanos() + nanos) % grain);
    }
}
