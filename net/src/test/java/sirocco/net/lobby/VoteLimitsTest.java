package sirocco.net.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.net.protocol.Succession;

class VoteLimitsTest {
    private static final int MINUTE = 60 * Config.TICK_RATE;

    private final InetAddress address = InetAddress.getLoopbackAddress();
    private final VoteLimits first = new VoteLimits();
    private final VoteLimits next = new VoteLimits();

    @Test
    void theNextHostKeepsSomebodyOutForWhatIsLeftOfTheirTime() {
        first.votedOut(address, 5 * MINUTE);

        next.adopt(first.keptOut(9 * MINUTE), 0);

        assertThat(next.secondsToReturn(address, 0)).isEqualTo(6 * 60);
        assertThat(first.keptOut(15 * MINUTE)).isEmpty();
    }

    @Test
    void theListIsSentAgainEachMinuteUntilItIsEmpty() {
        long before = first.keptOutRevision(0);
        first.votedOut(address, 0);

        assertThat(List.of(before, first.keptOutRevision(0), first.keptOutRevision(MINUTE)))
                .doesNotHaveDuplicates();
        assertThat(first.keptOutRevision(MINUTE - 1)).isEqualTo(first.keptOutRevision(0));
        assertThat(first.keptOutRevision(10 * MINUTE)).isEqualTo(before);
    }

    @Test
    void theLastHostCannotLengthenTheTime() {
        next.adopt(List.of(new Succession.VotedOut(address, Succession.MAX_COUNT)), 0);

        assertThat(next.secondsToReturn(address, 0)).isEqualTo(10 * 60);
    }
}
