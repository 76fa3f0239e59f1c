package sirocco.core.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class FixedPointTest {
    @Property(seed = "1", tries = 500)
    void productsRoundTowardZero(@ForAll @IntRange(max = 1 << 22) int a, @ForAll @IntRange(max = 1 << 22) int b) {
        assertThat(Fixed.mul(a, b)).isEqualTo((int) Math.floor((double) a * b / Fixed.ONE));
        assertThat(Fixed.mul(-a, b)).isEqualTo(-Fixed.mul(a, b));
    }

    @Property(seed = "2", tries = 1000)
    void rootIsTheWholeSquareRoot(@ForAll @LongRange(min = 0) long square) {
        assertThat(Fixed.root(square))
                .isEqualTo(BigInteger.valueOf(square).sqrt().longValueExact());
    }

    @Test
    void sineIsRightToTheLastPlaceAtEveryAngle() {
        double worst = 0;
        for (int angle = -Angle.TURN; angle < Angle.TURN; angle++) {
            double exact = Math.sin(2 * Math.PI * angle / Angle.TURN) * Fixed.ONE;
            worst = Math.max(worst, Math.abs(Angle.sin(angle) - exact));
        }
        assertThat(worst).isLessThan(0.51);
    }

    @Property(seed = "3", tries = 1000)
    void aLookGivesBackItsAngles(
            @ForAll @IntRange(max = Angle.TURN - 1) int yaw, @ForAll @IntRange(min = -8000, max = 8000) int pitch) {
        Vec look = new Vec().look(yaw, pitch);
        assertThat(Angle.between(yaw, Angle.yawOf(look.x, look.z))).isBetween(-2, 2);
        assertThat(Angle.pitchOf(look.x, look.y, look.z) - pitch).isBetween(-2, 2);
    }
}
