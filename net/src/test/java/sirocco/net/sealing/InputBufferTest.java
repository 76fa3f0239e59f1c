package sirocco.net.sealing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sirocco.core.input.Input;

class InputBufferTest {
    private final InputBuffer buffer = new InputBuffer(0);

    @Test
    void aLateInputIsRepeatedNotShifted() {
        buffer.offer(1, walking(10));
        assertThat(take(3)).containsExactly(walking(10), walking(10), walking(10));

        IntStream.rangeClosed(2, 5).forEach(tick -> buffer.offer(tick, walking(10 * tick)));

        assertThat(take(2)).containsExactly(walking(40), walking(50));
    }

    @Test
    void afterThirtyRepeatsThePlayerLetsGo() {
        buffer.offer(1, walking(10));

        assertThat(take(31)).containsOnly(walking(10));
        assertThat(take(5)).containsOnly(Input.neutral(walking(10)));
    }

    @Test
    void theFirstInputForATickStands() {
        buffer.offer(1, walking(10));
        buffer.offer(1, walking(20));

        assertThat(take(1)).containsExactly(walking(10));
    }

    @Test
    void aLateTapIsInsertedOnceHoweverOftenItIsSent() {
        take(5);
        long tap = Input.of(0, 0, Input.STILL, Input.FIRE, Input.RELOAD);

        for (int copy = 0; copy < 3; copy++) {
            buffer.offer(2, tap);
            buffer.offer(3, 0);
        }

        assertThat(take(4)).containsExactly(tap, 0L, 0L, 0L);
    }

    @Test
    void aLateReleaseAndPressOfAHeldButtonIsStillAPress() {
        long fire = Input.of(0, 0, Input.STILL, Input.FIRE, 0);
        buffer.offer(1, fire);
        take(4);

        buffer.offer(2, 0);
        IntStream.rangeClosed(3, 8).forEach(tick -> buffer.offer(tick, fire));

        assertThat(take(4)).containsExactly(0L, fire, fire, fire);
    }

    @Test
    void twoLateActionsOfOneKindAreTwoActions() {
        take(9);
        long swap = Input.of(0, 0, Input.STILL, 0, Input.SWAP);

        IntStream.rangeClosed(1, 4).forEach(tick -> buffer.offer(tick, tick % 2 * swap));

        assertThat(take(4)).containsExactly(swap, 0L, swap, 0L);
    }

    @Test
    void aTapFromBeforeALongOutageIsDropped() {
        take(500);

        buffer.offer(2, Input.of(0, 0, Input.STILL, Input.GRENADE, 0));

        assertThat(take(3)).containsOnly(0L);
    }

    @Test
    void useStaysHeldAfterALatePressAndThroughAHitchUntilItIsLetGo() {
        long use = Input.of(0, 0, Input.STILL, 0, Input.USE);
        take(5);

        IntStream.rangeClosed(2, 4).forEach(tick -> buffer.offer(tick, use));
        assertThat(take(90)).containsOnly(use);
        IntStream.rangeClosed(5, 100).forEach(tick -> buffer.offer(tick, use));
        buffer.offer(101, 0);

        assertThat(take(5)).containsOnly(use);
        assertThat(take(5)).containsOnly(0L);
    }

    @Test
    void useComesUpInALongOutageAndGoesDownAgainIfItIsStillHeld() {
        long use = Input.of(0, 0, Input.STILL, 0, Input.USE);
        buffer.offer(1, use);

        assertThat(take(121)).containsOnly(use);
        assertThat(take(100)).containsOnly(0L);

        buffer.offer(222, use);
        assertThat(take(1)).containsExactly(use);
    }

    private List<Long> take(int ticks) {
        return Stream.generate(buffer::take).limit(ticks).toList();
    }

    private static long walking(int yaw) {
        return Input.of(yaw, 0, Input.FORWARD, Input.SPRINT, 0);
    }
}
