package sirocco.render.material;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.core.mesh.Material;

class RecipesTest {
    private static final int SIZE = 256;
    private static final int TEXELS = SIZE * SIZE;

    @ParameterizedTest
    @EnumSource(value = Material.class, mode = EnumSource.Mode.EXCLUDE, names = "GLOW")
    void everyMaterialHasItsStatedColourAndVariesInAllItsMaps(Material material) {
        byte[] texels = Layer.withShapes(Finishes.of(material), SIZE);

        for (int channel = 0; channel < 3; channel++) {
            assertThat(channel(texels, 0, channel).getAverage()).isCloseTo(Layer.MEAN, within(2.0));
        }
        assertThat(spread(channel(texels, 0, 1))).as("colour").isGreaterThan(10);
        assertThat(spread(channel(texels, 0, 3))).as("height").isGreaterThan(10);
        assertThat(spread(channel(texels, 1, 0))).as("normal").isGreaterThan(2);
        assertThat(spread(channel(texels, 1, 2))).as("roughness").isGreaterThan(10);
        assertThat(spread(channel(texels, 1, 3))).as("occlusion").isPositive();
    }

    @Test
    void aRecipePaintsTheSameEveryTime() {
        Finish cobbles = Finishes.of(Material.COBBLES);

        assertThat(Layer.withShapes(cobbles, SIZE)).isEqualTo(Layer.withShapes(cobbles, SIZE));
    }

    @Test
    void theShadersTableHasRoomForEveryMaterial() {
        assertThat(Material.values()).hasSizeLessThanOrEqualTo(Finish.TABLE_ROWS);
        assertThat(Finishes.all()).allSatisfy(finish -> assertThat(finish.span).isBetween(1, 255));
    }

    private static IntSummaryStatistics channel(byte[] texels, int texture, int channel) {
        return IntStream.range(0, TEXELS)
                .map(texel -> texels[(texture * TEXELS + texel) * Layer.CHANNELS + channel] & 0xff)
                .summaryStatistics();
    }

    private static int spread(IntSummaryStatistics values) {
        return values.getMax() - values.getMin();
    }
}
