package sirocco.render.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputMethodTest {
    private boolean open;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itStaysClosedWhileSteeringAndIsAsThePlayerLeftItForTyping(boolean players) {
        InputMethod method = new InputMethod(() -> open, wanted -> open = wanted);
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
