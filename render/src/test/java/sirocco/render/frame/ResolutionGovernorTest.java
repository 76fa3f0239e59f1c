package sirocco.render.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ResolutionGovernorTest {
    private static final long BUDGET = 15_000_000;

    private final ResolutionGovernor governor = new ResolutionGovernor(BUDGET);

    /** Runs frames whose cost is in proportion to their pixels, and returns the scales that were used. */
    private Set<Float> run(double budgetsAtFullSize, int frames) {
        Set<Float> scales = new TreeSet<>();
        for (int frame = 0; frame < frames; frame++) {
            scales.add(governor.scale());
            governor.record((long) (budgetsAtFullSize * BUDGET * governor.scale() * governor.scale()));
        }
        return scales;
    }

    @Test
    void settlesOnTheLargestScaleThatFitsAndStaysThere() {
        run(1.8, 100);

        assertThat(run(1.8, 500)).contains(0.7f).isSubsetOf(0.7f, 0.8f);
    }

    @Test
    void returnsToFullSizeWhenTheLoadFalls() {
        run(9, 200);
        assertThat(governor.scale()).isEqualTo(0.5f);

        run(0.6, 200);
        assertThat(governor.scale()).isOne();
    }

    @Test
    void ignoresAHitch() {
        run(0.8, 5);
        run(40, 3);

        assertThat(run(0.8, 100)).containsExactly(1f);
    }
}
