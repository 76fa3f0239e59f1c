package sirocco.render.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.match.MatchRules;
import sirocco.render.TestLevel;
import sirocco.render.daylight.Daylight;
import sirocco.render.street.Lamp;

class BounceTest {
    private static final Daylight AFTERNOON = new Daylight(MatchRules.DEFAULT_MINUTE);
    private static final Daylight NIGHT = new Daylight(23 * 60);
    private static final ProbeGrid GRID = grid(new TestLevel().build());
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final Vector3fc EAST = new Vector3f(1, 0, 0);
    private static final Vector3fc WEST = new Vector3f(-1, 0, 0);

    private static ProbeGrid grid(Level level) {
        return ProbeLayout.over(level.bounds(), new Tracer(level.brushes()));
    }

    private static Probes light(TestLevel builder, Daylight daylight, Lamp... lamps) {
        Level level = builder.build();
        Tracer tracer = new Tracer(level.brushes());
        ProbeVisibility survey = new VisibilityTracer(grid(level), tracer).survey();
        return Bounce.light(survey, tracer, LampMaps.trace(List.of(lamps), tracer), daylight, true);
    }

    private static Vector3f at(Probes probes, float x, float y, float z, Vector3fc normal) {
        return probes.ambient(GRID.cube(new Vector3f(x, y, z), 1), normal, new Vector3f());
    }

    @Test
    void openGroundGetsTheSkysMeanLight() {
        Vector3f light = at(light(new TestLevel(), AFTERNOON), 0, 1, 0, UP);

        assertThat(light.z).isCloseTo(AFTERNOON.meanSky.z(), withinPercentage(10));
    }

    @Test
    void noLightEntersASealedRoom() {
        Probes probes = light(new TestLevel().room(0, 0, false), AFTERNOON);

        for (float x = 0.5f; x < 6; x++) {
            assertThat(at(probes, x, 0.5f, 5.5f, WEST).length()).isZero();
        }
        assertThat(at(probes, -0.5f, 0.5f, 5.5f, WEST).length()).isGreaterThan(0.3f);
    }

    @Test
    void roomDarkensAwayFromItsWindow() {
        Probes probes = light(new TestLevel().room(0, 0, true), new Daylight(9 * 60));

        assertThat(at(probes, 1.5f, 1.5f, 3.5f, WEST).y).isGreaterThan(3 * at(probes, 5.5f, 1.5f, 3.5f, WEST).y);
        assertThat(at(probes, 5.5f, 1.5f, 3.5f, EAST).y).isPositive();
    }

    @Test
    void shadeTakesTheColourOfASunlitWall() {
        Vector3f byBrick =
                at(light(new TestLevel().box(Surface.BRICK, 2, 0, -9, 3, 7, 9), AFTERNOON), 0.5f, 3, 0, EAST);
        Vector3f byLeaves =
                at(light(new TestLevel().box(Surface.FOLIAGE, 2, 0, -9, 3, 7, 9), AFTERNOON), 0.5f, 3, 0, EAST);

        assertThat(byBrick.x).isGreaterThan(1.3f * byBrick.y);
        assertThat(byLeaves.y / byLeaves.x).isGreaterThan(1.3f * byBrick.y / byBrick.x);
    }

    @Test
    void lampFillsItsOwnRoomOnlyAndOnlyAfterDusk() {
        TestLevel rooms = new TestLevel().room(0, 0, false).room(6, 0, false);
        Lamp lamp = new Lamp(new Vector3f(5, 2, 3), new Vector3f(5), 9, false);
        Probes night = light(rooms, NIGHT, lamp);

        assertThat(at(night, 3, 1, 3, UP).y).isGreaterThan(0.05f);
        assertThat(at(night, 7, 1, 3, UP).y).isZero();
        assertThat(at(light(rooms, AFTERNOON, lamp), 3, 1, 3, UP).y).isZero();
    }

    @Test
    void threadsNeverChangeTheResult() {
        TestLevel level = new TestLevel().room(0, 0, true);

        assertThat(Arrays.equals(
                        light(level, AFTERNOON).pack(), light(level, AFTERNOON).pack()))
                .isTrue();
    }
}
