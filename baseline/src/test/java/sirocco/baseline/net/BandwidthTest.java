package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.tools.bench.NetworkBench;

/** The figures that {@code bench} prints for the network are within their budgets. */
class BandwidthTest {
    @Test
    void twentyPlayersWhoseAimMovesLikeAMouseFitEveryBudget(@TempDir Path scratch) throws IOException {
        NetworkBench.Figures figures = new NetworkBench(NetYard.plain(), 4).measure(scratch);

        assertThat(figures.coding().largestInputBytes()).isLessThanOrEqualTo(6);
        assertThat(figures.coding().meanInputBytes()).isBetween(1.0, 4.0);
        assertThat(figures.coding().idleBits()).isEqualTo(1);
        assertThat(figures.coding().meanTickBytes()).isLessThan(100);
        assertThat(figures.clean().downKbPerSecond()).isLessThanOrEqualTo(10);
        assertThat(figures.rough().downKbPerSecond()).isLessThanOrEqualTo(20);
        assertThat(figures.rough().upKbPerSecond()).isLessThanOrEqualTo(8);
        assertThat(figures.largestDatagram()).isLessThanOrEqualTo(1200);
        assertThat(figures.delay().onTimeMax()).isLessThanOrEqualTo(3);
        assertThat(figures.replayKbPerMinute()).isLessThanOrEqualTo(500);
    }
}
