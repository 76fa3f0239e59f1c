package sirocco.render.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.loop.ManualClock;

class FramePacerTest {
    @ParameterizedTest
    @ValueSource(longs = {100_000, 15_625_000})
    void theCapIsMetHoweverCoarseSleepIs(long grain) {
        ManualClock clock = new ManualClock();
        FramePacer pacer =
                new FramePacer(clock, nanos -> clock.advance(nanos == 0 ? 20_000 : (nanos / grain + 1) * grain));
        for (int frame = 0; frame < 1440; frame++) {
            clock.advance(2_000_000);
            pacer.await(144);
        }
        assertThat(clock.nanos() / 1e9).isBetween(9.99, 10.1);
    }
}
