package sirocco.core.loop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.bus.EventBus;
import sirocco.core.registry.Context;
import sirocco.core.registry.Registry;
import sirocco.core.registry.Subsystem;

class LoopTest {
    private final ManualClock clock = new ManualClock();
    private final List<String> calls = new ArrayList<>();
    private final Loop loop = new Loop(clock, Registry.start(EventBus.forLogic(), 0, List.of(new Recorder())));

    @Test
    void aFrameRunsItsPhasesInOrder() {
        clock.advanceFrame(60);
        loop.frame();
        assertThat(calls).containsExactly("input", "fixed", "fixed", "update", "late", "render", "end");
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 30, 60, 144, 240})
    void aSecondIs120StepsAtAnyFrameRate(int rate) {
        for (int frame = 0; frame < rate; frame++) {
            clock.advanceFrame(rate);
            loop.frame();
        }
        assertThat(Collections.frequency(calls, "fixed")).isEqualTo(120);
    }

    @Test
    void aLongFrameRunsEightStepsAndDropsTheBacklog() {
        clock.advance(5 * Clock.NANOS_PER_SECOND);
        loop.frame();
        assertThat(loop.time().dt()).isEqualTo(0.1f);
        loop.frame();
        assertThat(Collections.frequency(calls, "fixed")).isEqualTo(8);
    }

    @Test
    void alphaIsTheRemainderOverTheStep() {
        clock.advance(12_500_000);
        loop.frame();
        assertThat(loop.time().alpha()).isEqualTo(0.5f);
    }

    private final class Recorder implements Subsystem {
        @Override
        public String id() {
            return "recorder";
        }

        @Override
        public void start(Context context) {}

        @Override
        public void input(Time time) {
            calls.add("input");
        }

        @Override
        public void fixedUpdate() {
            calls.add("fixed");
        }

        @Override
        public void update(Time time) {
            calls.add("update");
        }

        @Override
        public void lateUpdate(Time time) {
            calls.add("late");
        }

        @Override
        public void render(Time time) {
            calls.add("render");
        }

        @Override
        public void endInput() {
            calls.add("end");
        }
    }
}
