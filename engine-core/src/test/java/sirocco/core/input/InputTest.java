package sirocco.core.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class InputTest {
    @Property(seed = "1", tries = 500)
    void everyPartSurvivesPackingIntoSixBytes(
            @ForAll @IntRange(max = 65_535) int yaw,
            @ForAll @IntRange(min = -Input.MAX_PITCH, max = Input.MAX_PITCH) int pitch,
            @ForAll @IntRange(max = Input.DIRECTIONS) int move,
            @ForAll @IntRange(max = 255) int buttons,
            @ForAll @IntRange(max = Input.LAST_ACTION) int action) {
        long input = Input.of(yaw, pitch, move, buttons, action);
        assertThat(Input.valid(input)).isTrue();
        assertThat(input).isLessThan(1L << 48);
        int leans = Input.LEAN_LEFT | Input.LEAN_RIGHT;
        int held = (buttons & leans) == leans ? buttons - leans : buttons;
        assertThat(List.of(
                        Input.yaw(input),
                        Input.pitch(input),
                        Input.move(input),
                        Input.buttons(input),
                        Input.action(input)))
                .containsExactly(yaw, pitch, move, held, action);
    }

    @Test
    void codesThatDoNotExistAreNotValid() {
        assertThat(Input.valid(1L << Input.BITS)).isFalse();
        assertThat(Input.valid(Input.of(0, 0, Input.DIRECTIONS + 1, 0, 0))).isFalse();
        assertThat(Input.valid(Input.of(0, 0, 0, 0, Input.LAST_ACTION + 1))).isFalse();
    }
}
