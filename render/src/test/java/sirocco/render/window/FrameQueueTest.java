package sirocco.render.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.Test;

class FrameQueueTest {
    private final Deque<Long> unfinished = new ArrayDeque<>();
    private long frames;

    @Test
    void aDriverThatFinishesNothingUnaskedHoldsExactlyTheLastFrame() {
        FrameQueue queue = new FrameQueue(
                () -> {
                    unfinished.add(++frames);
                    return frames;
                },
                fence -> assertThat(unfinished.remove()).isEqualTo(fence));
        for (long frame = 1; frame <= 5; frame++) {
            queue.swapped();
            assertThat(unfinished).containsExactly(frame);
        }
    }
}
