package sirocco.render.probe;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.match.MatchRules;
import sirocco.render.TestLevel;
import sirocco.render.daylight.Daylight;

class ProbeLayoutTest {
    private static final Bounds TOWN = TestLevel.bounds(-60, -20, -60, 60, 60, 60);

    private static TestLevel town() {
        return new TestLevel().box(Surface.SAND, -60, -2, -60, 60, 0, 60);
    }

    private static ProbeGrid over(Bounds bounds, TestLevel level) {
        return ProbeLayout.over(bounds, new Tracer(level.build().brushes()));
    }

    @Test
    void lowTownGetsFourteenMetresFromItsGroundWhateverItsTower() {
        TestLevel level = town().box(Surface.PLASTER, 0, 0, 0, 40, 11, 40).box(Surface.STONE, -9, 0, -9, -5, 30, -5);

        assertThat(over(TOWN, level)).isEqualTo(new ProbeGrid(-62.5f, 0.5f, -62.5f, 1, 126, 14, 126));
    }

    @Test
    void boxReachesDownToACellarAndOverATerrace() {
        ProbeGrid grid =
                over(TOWN, town().box(Surface.STONE, 0, -6, 0, 4, -5, 4).box(Surface.STONE, -60, 0, -60, -20, 20, -20));

        assertThat(grid.bottom()).isEqualTo(-5);
        assertThat(grid.bottom() + grid.high()).isEqualTo(22);
    }

    @Test
    void seamBetweenTwoSlabsOfGroundIsNoCellar() {
        TestLevel level = new TestLevel()
                .box(Surface.SAND, 20, -2, 20, 30.5f, 0, 40)
                .box(Surface.STONE, 30.5f, -2, 20, 40, 0, 40)
                .box(Surface.STONE, 20, -3, 20, 40, -2, 40);

        assertThat(over(TOWN, level).bottom()).isZero();
    }

    @Test
    void boxFollowsALevelAwayFromTheOrigin() {
        Level level = new TestLevel().movedBy(500, -40, -300);

        assertThat(ProbeLayout.over(level.bounds(), new Tracer(level.brushes())))
                .isEqualTo(new ProbeGrid(483.5f, -39.5f, -316.5f, 1, 34, 8, 34));
    }

    @Test
    void hugeLevelIsCoveredByProbesFurtherApart() {
        TestLevel level = new TestLevel().box(Surface.SAND, -2000, -500, -2000, 2000, 0, 2000);
        ProbeGrid grid = over(TestLevel.bounds(-2000, -2, -2000, 2000, 500, 2000), level);

        assertThat(grid.count()).isBetween(ProbeLayout.MAX_PROBES * 9 / 10, ProbeLayout.MAX_PROBES);
        assertThat(grid.across() * grid.spacing()).isGreaterThanOrEqualTo(4000);
    }

    @Test
    void probesFurtherApartStillKnowTheirWallsAndKeepARoomDark() {
        Tracer tracer = new Tracer(new TestLevel().room(0, 0, false).build().brushes());
        ProbeGrid grid = new ProbeGrid(-11, 1, -11, 2, 12, 4, 12);
        ProbeVisibility survey = new VisibilityTracer(grid, tracer).survey();
        Probes probes = Bounce.light(survey, tracer, LampMaps.none(), new Daylight(MatchRules.DEFAULT_MINUTE), false);
        int outside = grid.cube(new Vector3f(-0.6f, 1, 3), 1);
        int inside = grid.cube(new Vector3f(0.6f, 1, 3), 1);
        Vector3f up = new Vector3f(0, 1, 0);

        assertThat(survey.reach(outside, 0, true) * ProbeVisibility.REACH_STEP * grid.spacing())
                .isBetween(0.9f, 1.1f);
        assertThat(probes.ambient(inside, up, new Vector3f()).length()).isZero();
        assertThat(probes.ambient(outside, up, new Vector3f()).length()).isGreaterThan(0.1f);
    }
}
