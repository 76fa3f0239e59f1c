package sirocco.render.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL41C;
import sirocco.core.loop.ManualClock;
import sirocco.render.display.Display;
import sirocco.render.gl.Gpu;

class DynamicResolutionTest {
    private static final long MILLISECOND = 1_000_000;

    private final ManualClock clock = new ManualClock();
    private final ModelTimer timer = new ModelTimer();
    private final ModelTimer spare = new ModelTimer();
    private final DynamicResolution resolution = new DynamicResolution(clock, Integer.MAX_VALUE, timer, spare);
    private long drawNanos;

    private final class ModelTimer implements DrawTimer {
        long stallNanos;
        int uses;

        @Override
        public void begin() {
            uses++;
            clock.advance(stallNanos);
        }

        @Override
        public long end() {
            return drawNanos;
        }
    }

    /** Runs frames under vsync whose cost is in proportion to their pixels, and returns the last one's scale. */
    private float run(int frameRate, double millisAtFullSize, int frames) {
        long period = 1000 * MILLISECOND / frameRate;
        float scale = 1;
        for (int frame = 0; frame < frames; frame++) {
            scale = resolution.begin(frameRate);
            drawNanos = (long) (millisAtFullSize * MILLISECOND * scale * scale);
            resolution.end();
            clock.advance((drawNanos / period + 1) * period);
        }
        return scale;
    }

    @Test
    void aimsAtTheRateThatItIsGiven() {
        assertThat(run(60, 12, 300)).isOne();
        assertThat(run(144, 12, 200)).isEqualTo(0.7f);
        assertThat(run(30, 25, 200)).isOne();
    }

    @Test
    void framesThatAreOnTimeAreNotTimed() {
        run(60, 16, 300);

        assertThat(timer.uses).isZero();
    }

    @Test
    void gpuThatSeemsBusyButKeepsUpKeepsItsSize() {
        run(60, 40, 1);

        assertThat(run(60, 16, 300)).isOne();
        assertThat(timer.uses).isPositive();
    }

    @Test
    void gpuThatSlowsItsClockToFillEachFrameRecoversFromASpike() {
        assertThat(run(60, 200, 120)).isEqualTo(0.5f);
        float scale = 0;
        for (int frame = 0; frame < 120; frame++) {
            scale = resolution.begin(60);
            drawNanos = 15 * MILLISECOND;
            resolution.end();
            clock.advance(1000 * MILLISECOND / 60);
        }
        assertThat(scale).isOne();
    }

    @Test
    void timerThatStallsIsGivenUp() {
        timer.stallNanos = 700 * MILLISECOND;

        assertThat(run(60, 28, 200)).isEqualTo(0.7f);
        assertThat(timer.uses).isEqualTo(2);
    }

    @Test
    @Tag("display")
    void queriesGiveTimesWithoutAnError() {
        try (Display display = Display.offscreen(4, 4);
                Gpu gpu = new Gpu()) {
            QueryTimer queries = new QueryTimer(gpu);
            LongStream times = LongStream.range(0, 12).map(frame -> {
                queries.begin();
                long nanos = queries.end();
                if (frame > 6) {
                    GL41C.glFinish();
                }
                return nanos;
            });

            assertThat(times.filter(nanos -> nanos != DrawTimer.UNKNOWN).count())
                    .isGreaterThanOrEqualTo(4);
            assertThat(GL41C.glGetError()).isEqualTo(GL41C.GL_NO_ERROR);
        }
    }
}
