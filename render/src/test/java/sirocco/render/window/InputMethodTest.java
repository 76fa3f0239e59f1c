package sirocco.render.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputMethodTest {
    private boolean open;
    private int discarded;
    private final InputMethod method = new InputMethod(() -> open, wanted -> open = wanted, () -> discarded++);

    @Test
    void aWordThatIsBegunIsDiscardedOnlyWhileSteering() {
        method.update(true);
        method.update(false);
        method.onWord(1);
        method.update(false);
        assertThat(discarded).isZero();
        method.update(true);
        method.update(true);
        assertThat(discarded).isOne();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itStaysClosedWhileSteeringAndIsAsThePlayerLeftItForTyping(boolean players) {
        open = players;
        method.update(true);
        assertThat(open).isFalse();
        open = true;
        method.update(true);
        assertThat(open).as("after Ctrl+Space").isFalse();
        method.update(false);
        assertThat(open).isEqualTo(players);
        open = !players;
        method.update(false);
        assertThat(open).as("switched while typing").isEqualTo(!players);
    }
}
