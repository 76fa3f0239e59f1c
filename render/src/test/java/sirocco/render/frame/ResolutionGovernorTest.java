package sirocco.render.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResolutionGovernorTest {
    private static final double BUDGET_MILLIS = 15;
    private static final int SECOND = 60;

    private final ResolutionGovernor governor = new ResolutionGovernor();

    /** Runs frames with a fixed cost and one in proportion to their pixels, and returns the scale of each. */
    private List<Float> run(double fixedMillis, double millisAtFullSize, int frames) {
        List<Float> scales = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            scales.add(governor.scale());
            governor.record((fixedMillis + millisAtFullSize * governor.scale() * governor.scale()) / BUDGET_MILLIS);
        }
        return scales;
    }

    @Test
    void settlesOnTheLargestScaleThatFitsAndStaysThere() {
        run(0, 27, 30 * SECOND);
        List<Float> scales = run(0, 27, 300 * SECOND);

        assertThat(scales).containsOnly(0.7f, 0.8f);
        assertThat(Collections.frequency(scales, 0.8f)).as("frames of trials").isLessThan(scales.size() / 200);
    }

    @Test
    void returnsToFullSizeWhenTheLoadFalls() {
        run(0, 135, 200);
        assertThat(governor.scale()).isEqualTo(0.5f);

        run(0, 9, 200);
        assertThat(governor.scale()).isOne();
    }

    @Test
    void ignoresAHitch() {
        run(0, 12, 5);
        run(0, 600, 3);

        assertThat(run(0, 12, 100)).containsOnly(1f);
    }

    @ParameterizedTest
    @CsvSource({"8, 6", "9, 4", "10, 3", "4, 10", "12, 2.5"})
    void recoversFromASpikeWhateverPartOfTheCostIsFixed(double fixed, double scaling) {
        run(fixed, scaling, SECOND);
        assertThat(run(fixed + 10, scaling, 2 * SECOND)).endsWith(0.5f);

        run(fixed, scaling, 2 * SECOND);

        assertThat(run(fixed, scaling, 10 * SECOND)).containsOnly(1f);
    }

    @Test
    void longPauseEndsWhenTheSceneGetsLighter() {
        run(8, 10, 100 * SECOND);
        assertThat(governor.scale()).isEqualTo(0.8f);

        assertThat(run(5, 9, SECOND)).endsWith(1f);
    }

    @Test
    void longPauseDoesNotHoldUpTheWayBackFromASpike() {
        run(8, 10, 100 * SECOND);
        run(18, 10, 2 * SECOND);

        assertThat(run(8, 10, 2 * SECOND)).endsWith(0.8f);
    }
}
