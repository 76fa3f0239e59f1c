package sirocco.render.material;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.core.config.Preset;
import sirocco.core.mesh.Material;
import sirocco.render.display.Display;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("display")
class MaterialShaderTest {
    /** The metres that a swatch spans when its texels are as large as a 720-line picture's pixels at thirty metres. */
    private static final float AT_THIRTY_METRES = Swatch.SIZE * 0.052f;

    @TempDir
    static Path cache;

    private Display display;
    private Swatch swatch;

    @BeforeAll
    void open() {
        display = Display.offscreen(1, 1);
        swatch = new Swatch(Preset.MEDIUM, cache);
    }

    @BeforeEach
    void whitewash() {
        swatch.painted(1, 1, 1);
    }

    @AfterAll
    void close() {
        swatch.close();
        display.close();
    }

    @Test
    void albedoStaysWithinWhatRealSurfacesHave() {
        for (Material material : Material.values()) {
            List<Swatch.Texel> texels = swatch.wall(material, 0, 1, 0.3f, 0.3f);

            assertThat(share(texels, it -> it.green() >= 0.0199f && it.green() <= 0.9f))
                    .as(material.name())
                    .isEqualTo(1);
        }
    }

    @Test
    void wearIsTheShareOfPlasterThatHasFallenFromTheBrick() {
        swatch.painted(0.05f, 0.05f, 0.9f);
        for (float wear : new float[] {0, 0.3f, 0.7f, 1}) {
            List<Swatch.Texel> wall = swatch.wall(Material.PLASTER, 0, 10, wear, 0);

            assertThat(share(wall, it -> it.red() > it.blue())).isBetween(wear - 0.12, wear + 0.2);
        }
    }

    @Test
    void grimeDarkensAWall() {
        double clean = mean(swatch.wall(Material.STONE, 0, 4, 0, 0));

        assertThat(mean(swatch.wall(Material.STONE, 0, 4, 0, 0.7f))).isLessThan(0.75 * clean);
    }

    @Test
    void sandBuriesPavingAndWaterStandsOnlyOnTheGround() {
        double sand = MeanAlbedo.of(Material.SAND).y();

        assertThat(mean(swatch.ground(Material.ASPHALT, 4, 0, 0))).isLessThan(0.6 * sand);
        assertThat(mean(swatch.ground(Material.ASPHALT, 4, 1, 0))).isCloseTo(sand, withinPercentage(12));
        assertThat(share(swatch.ground(Material.CONCRETE, 4, 0, 1), it -> it.roughness() < 0.1f))
                .isGreaterThan(0.9);
        assertThat(share(swatch.wall(Material.CONCRETE, 0, 4, 0, 1), it -> it.roughness() < 0.1f))
                .isZero();
    }

    @Test
    void aDampRoadBreaksUpToItsSetts() {
        double setts = MeanAlbedo.of(Material.COBBLES).x()
                / MeanAlbedo.of(Material.COBBLES).z();
        // About half of the setts are redder than their mean, and no asphalt is.
        Predicate<Swatch.Texel> bared = it -> it.red() / it.blue() > setts;

        assertThat(share(swatch.wall(Material.ASPHALT, 0, 10, 0, 0), bared)).isLessThan(0.05);
        assertThat(share(swatch.wall(Material.ASPHALT, 0, 10, 0, 0.6f), bared)).isBetween(0.18, 0.4);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLASTER", "BRICK", "STONE", "CONCRETE", "COBBLES", "ASPHALT", "SAND", "DIRT", "PLANKS"})
    void aSurfaceIsCalmFromAfarAndUnlikeItselfOneTextureAlong(Material material) {
        float span = Finishes.of(material).span / 100f;
        List<Swatch.Texel> far = swatch.wall(material, 0, AT_THIRTY_METRES, 0, 0);
        double[] here = detail(swatch.wall(material, 0, 2 * span, 0, 0));
        double[] along = detail(swatch.wall(material, span, 2 * span, 0, 0));

        assertThat(Math.sqrt(dot(detail(far), detail(far)) / far.size()) / mean(far))
                .isLessThan(0.18);
        assertThat(dot(here, along) / dot(here, here)).isLessThan(0.8);
    }

    @Test
    void cachedMaterialsGiveTheSamePixelsAsFreshOnes() {
        List<Swatch.Texel> fresh = swatch.wall(Material.PLASTER, 0, 3, 0.4f, 0.4f);
        swatch.close();
        swatch = new Swatch(Preset.MEDIUM, cache);

        assertThat(cache).isNotEmptyDirectory();
        assertThat(swatch.wall(Material.PLASTER, 0, 3, 0.4f, 0.4f)).isEqualTo(fresh);
    }

    /** The step from each texel to the next. */
    private static double[] detail(List<Swatch.Texel> texels) {
        return IntStream.range(1, texels.size())
                .mapToDouble(i -> i % Swatch.SIZE == 0
                        ? 0
                        : texels.get(i).green() - texels.get(i - 1).green())
                .toArray();
    }

    private static double dot(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(i -> one[i] * other[i])
                .sum();
    }

    private static double mean(List<Swatch.Texel> texels) {
        return texels.stream().mapToDouble(Swatch.Texel::green).average().orElseThrow();
    }

    private static double share(List<Swatch.Texel> texels, Predicate<Swatch.Texel> test) {
        return (double) texels.stream().filter(test).count() / texels.size();
    }
}
