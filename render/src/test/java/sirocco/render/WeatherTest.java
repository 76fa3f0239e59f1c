package sirocco.render;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.core.level.WeatherKind.CLEAR;
import static sirocco.core.level.WeatherKind.DUST;
import static sirocco.core.level.WeatherKind.OVERCAST;
import static sirocco.core.level.WeatherKind.RAIN;
import static sirocco.render.RenderRig.AFTERNOON;
import static sirocco.render.RenderRig.NIGHT;
import static sirocco.render.RenderRig.green;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.core.config.Preset;
import sirocco.core.data.DataFiles;
import sirocco.core.image.Image;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.MatchSetup;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.view.Units;

/** What rain, dust and water look like. Every frame also fails on an OpenGL error or a NaN. */
@Tag("display")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WeatherTest {
    /** A roof on no posts, over the ground on the side of -X. */
    private static final Level CANOPY =
            new TestLevel().box(Surface.CONCRETE, -12, 4, -12, 0, 4.3f, 12).build();

    private RenderRig rig;
    private int darkCube;

    Preset preset() {
        return Preset.LOW;
    }

    @BeforeAll
    void open() {
        rig = new RenderRig(preset(), null, true);
        darkCube = rig.cube(new MeshBuilder().material(Material.PLAIN).colour(0.06f, 0.06f, 0.06f));
    }

    @AfterAll
    void close() {
        rig.close();
    }

    /** The bots' eyes take their range from the same {@link MatchSetup#visibility}, and see plainly to 2/3 of it. */
    @ParameterizedTest
    @CsvSource({"5000, false", "1500, false", "5000, true"})
    void dustHidesAFigureWhereItDoesFromTheBots(int centimetres, boolean litAtNight, @TempDir Path data)
            throws IOException {
        Files.writeString(
                data.resolve("dust.json"), "{\"format\": 2, \"tuning\": {\"dust_visibility\": " + centimetres + "}}");
        MatchSetup setup = TestLevel.match(RenderRig.LEVEL, litAtNight ? NIGHT : AFTERNOON, DUST, DataFiles.load(data));
        float range = Units.real(setup.visibility().orElseThrow());
        int figure = litAtNight ? rig.glowingCube : darkCube;

        assertThat(contrast(setup, figure, range / 3)).isGreaterThan(25);
        assertThat(contrast(setup, figure, range * 2 / 3)).isGreaterThan(5);
        assertThat(contrast(setup, figure, range * 1.1f)).isLessThan(2);
    }

    @ParameterizedTest
    @EnumSource(names = {"OVERCAST", "RAIN"})
    void figureStillShowsAtTheBotsFullRangeUnderCloud(WeatherKind weather) {
        assertThat(contrast(match(RenderRig.LEVEL, weather), darkCube, 100)).isGreaterThan(15);
    }

    @Test
    void rainFallsInTheOpenAndNotInARoom() {
        long withNoRain = changes(rig.begin(match(RenderRig.LEVEL, OVERCAST)).look(5, 1.6f, -7, 90, -10));
        rig.begin(match(RenderRig.LEVEL, RAIN));

        assertThat(changes(rig.look(-5, 1.6f, 5, 0, -10))).isGreaterThan(40);
        assertThat(changes(rig.look(5, 1.6f, -7, 90, -10))).isLessThanOrEqualTo(withNoRain);
    }

    @Test
    void rainDarkensTheGroundExceptUnderARoof() {
        assertThat(openOverSheltered(RAIN)).isLessThan(openOverSheltered(OVERCAST) - 10);
    }

    @Test
    void waterMovesAndTheQuayDoesNot() {
        rig.begin(match(TestLevel.quay(), CLEAR));

        assertThat(changes(rig.look(0, 1, -2, 0, -35))).isGreaterThan(300);
        assertThat(changes(rig.look(0, 1, 2, 180, -60))).isLessThan(30);
    }

    @ParameterizedTest
    @EnumSource(names = {"RAIN", "DUST"})
    void aMatchByTheWaterGivesTheSamePixelsAgain(WeatherKind weather) {
        MatchSetup setup = match(TestLevel.quay(), weather);
        Image first = rig.begin(setup).look(0, 1.6f, 3, 0, -10).draw(3);
        rig.look(5, 2, 8, 70, 0).draw(2);

        assertThat(rig.begin(setup).look(0, 1.6f, 3, 0, -10).draw(3).pixels()).isEqualTo(first.pixels());
    }

    private static MatchSetup match(Level level, WeatherKind weather) {
        return TestLevel.match(level, AFTERNOON, weather, DataFiles.builtIn());
    }

    /** By how many levels a cube whose face is so far off changes the middle of the picture. It always looks as large. */
    private double contrast(MatchSetup setup, int cube, float metres) {
        Image without = rig.begin(setup).look(-10, 6, 0, 0, 0).draw(1);
        float size = metres / 12;
        rig.begin(setup).filler = scene -> scene.draw(cube, 1)
                .transform
                .translation(-10, 6, -metres - size / 2)
                .scale(size);
        return Math.abs(middle(rig.draw(1)) - middle(without));
    }

    private static double middle(Image image) {
        return IntStream.range(0, 4)
                .map(i -> green(image.get(RenderRig.WIDTH / 2 - i % 2, RenderRig.HEIGHT / 2 - i / 2)))
                .average()
                .orElseThrow();
    }

    /** How many pixels of the picture's lower part change plainly in a sixth of a second, once the view has settled. */
    private static long changes(RenderRig looking) {
        looking.frame(false);
        Image before = looking.draw(8);
        Image after = looking.draw(10);
        int count = before.pixels().length;
        return IntStream.range(count / 2, count)
                .filter(i -> Math.abs(green(before.pixels()[i]) - green(after.pixels()[i])) > 12)
                .count();
    }

    private double openOverSheltered(WeatherKind weather) {
        Image image = rig.begin(match(CANOPY, weather)).look(0, 3, 0, 0, -89).draw(2);
        return IntStream.range(0, 20)
                .map(i -> green(rig.pixelAt(image, 2, 0, i / 10f - 1)) - green(rig.pixelAt(image, -2, 0, i / 10f - 1)))
                .average()
                .orElseThrow();
    }
}
