package sirocco.render;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.core.level.FixturePhase.BROKEN;
import static sirocco.core.level.FixturePhase.WHOLE;
import static sirocco.render.RenderRig.AFTERNOON;
import static sirocco.render.RenderRig.NIGHT;
import static sirocco.render.RenderRig.green;
import static sirocco.render.RenderRig.greenness;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.core.config.Preset;
import sirocco.core.image.Image;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Level;
import sirocco.core.level.Placement;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.view.Units;

/** Panes and lamps, as the scene's phases have them drawn. */
@Tag("display")
class BreakablesTest {
    private static final int LEFT_LAMP = 0;
    private static final int PANE = 2;
    private static final float APART = 10;

    /** Two street lamps whose arms point along +Z, and between them a pane across Z = 0. */
    private static final Level LEVEL = level();

    @ParameterizedTest
    @EnumSource(names = {"LOW", "MEDIUM"})
    void oneLampGoesOutAloneAndComesBackTheSame(Preset preset) {
        try (RenderRig rig = new RenderRig(preset, null, true)) {
            rig.look(0, 4.5f, 14, 0, -5);
            Image lit = leftLamp(rig, WHOLE);
            Image out = leftLamp(rig, BROKEN);

            assertThat(green(rig.pixelAt(out, -APART, 0, 2))).isLessThan(green(rig.pixelAt(lit, -APART, 0, 2)) - 25);
            assertThat(green(rig.pixelAt(out, APART, 0, 2)))
                    .isGreaterThanOrEqualTo(green(rig.pixelAt(lit, APART, 0, 2)));
            assertThat(leftLamp(rig, WHOLE).pixels()).isEqualTo(lit.pixels());

            rig.look(-APART, 4, 1.7f, 0, 89);
            assertThat(brightest(leftLamp(rig, WHOLE))).isGreaterThan(230);
            assertThat(brightest(leftLamp(rig, BROKEN))).isLessThan(170);
        }
    }

    @Test
    void paneIsSeenThroughFromBothSidesAndLeavesItsMiddleClearOnceBroken() {
        try (RenderRig rig = new RenderRig(Preset.LOW, null, true)) {
            for (int side : new int[] {1, -1}) {
                rig.look(0, 1.5f, 1.5f * side, side > 0 ? 0 : 180, 0);
                Image whole = withCube(rig, LEVEL, WHOLE, -side);
                Image broken = withCube(rig, LEVEL, BROKEN, -side);
                Image bare = withCube(rig, LEVEL.with(LEVEL.fixtures().subList(0, PANE)), WHOLE, -side);

                assertThat(greenness(rig.pixelAt(whole, 0.15f, 1.65f, 0))).isGreaterThan(25);
                assertThat(differences(whole, bare, 10)).isGreaterThan(200);
                assertThat(differences(broken, bare, 10)).isZero();
                assertThat(differences(broken, bare, 44)).isGreaterThan(200);
            }
        }
    }

    private static Image leftLamp(RenderRig rig, FixturePhase phase) {
        rig.begin(LEVEL, NIGHT).filler = scene -> scene.fixtures.show(LEFT_LAMP, phase);
        return rig.draw(2);
    }

    private static Image withCube(RenderRig rig, Level level, FixturePhase phase, float z) {
        rig.begin(level, AFTERNOON).filler = scene -> {
            scene.fixtures.show(PANE, phase);
            scene.draw(rig.glowingCube, 1).transform.translation(0, 1.5f, z);
        };
        return rig.draw(1);
    }

    /** How many pixels differ, of those within so many of the picture's middle. */
    private static long differences(Image one, Image other, int reach) {
        return IntStream.range(0, one.pixels().length)
                .filter(i -> Math.abs(i % RenderRig.WIDTH - RenderRig.WIDTH / 2) <= reach)
                .filter(i -> Math.abs(i / RenderRig.WIDTH - RenderRig.HEIGHT / 2) <= reach)
                .filter(i -> IntStream.of(0, 8, 16)
                        .anyMatch(shift ->
                                Math.abs((one.pixels()[i] >> shift & 0xff) - (other.pixels()[i] >> shift & 0xff)) > 1))
                .count();
    }

    /** Of the pixels round the picture's middle, which leaves out the moon. */
    private static int brightest(Image image) {
        return IntStream.range(0, 100)
                .map(i -> green(image.get(RenderRig.WIDTH / 2 - 5 + i % 10, RenderRig.HEIGHT / 2 - 5 + i / 10)))
                .max()
                .orElseThrow();
    }

    private static Level level() {
        List<Fixture> fixtures = List.of(
                lamp(-APART),
                lamp(APART),
                glass(
                        Fixture.Kind.PANE,
                        piece("PANE", 0, 0.8f, 1.4f, 1.4f),
                        TestLevel.bounds(-0.7f, 0.8f, -0.01f, 0.7f, 2.2f, 0.01f)));
        Level ground = new TestLevel().build();
        List<Placement> poles = List.of(fixtures.get(0).piece(), fixtures.get(1).piece());
        return new Level(ground.bounds(), ground.brushes(), poles, List.of(), List.of()).with(fixtures);
    }

    private static Fixture lamp(float x) {
        return glass(
                Fixture.Kind.LAMP,
                piece("POLE", x, 0, 0.24f, 7.6f),
                TestLevel.bounds(x - 0.22f, 5.52f, 1.3f, x + 0.22f, 5.8f, 2));
    }

    private static Placement piece(String kind, float x, float y, float width, float height) {
        return new Placement(
                kind,
                Units.fixed(x),
                Units.fixed(y),
                0,
                Angle.HALF,
                Units.fixed(width),
                Units.fixed(height),
                Units.fixed(0.24f),
                0);
    }

    private static Fixture glass(Fixture.Kind kind, Placement piece, Bounds box) {
        Brush brush = new Brush(box, List.of(), Surface.GLASS, Brush.BULLETS);
        return new Fixture(kind, piece, 0, 0, List.of(new Fixture.Part(brush, WHOLE.bit())));
    }
}
