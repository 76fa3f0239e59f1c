package sirocco.tools.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.NamedLevel;
import sirocco.core.level.SpawnPoint;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;

class MapReportTest {
    /** A bare floor 12 m square with no walls, on which two teams start face to face. */
    private static final NamedLevel SHOOTING_GALLERY = new NamedLevel(
            "gallery",
            new Level(
                    new Bounds(-Fixed.of(6), -Fixed.ONE, -Fixed.of(6), Fixed.of(6), Fixed.of(9), Fixed.of(6)),
                    List.of(new Brush(
                            new Bounds(-Fixed.of(6), -Fixed.ONE, -Fixed.of(6), Fixed.of(6), 0, Fixed.of(6)),
                            List.of(),
                            Surface.CONCRETE,
                            Brush.SOLID)),
                    List.of(),
                    List.of(spawn(-2, 4, 0), spawn(2, 4, 0), spawn(-2, -4, 1), spawn(2, -4, 1)),
                    List.of()));

    @Test
    void aMapThatIsUnfitFailsByItsGeometryAndWithBots() {
        MapReport report = MapReport.of(SHOOTING_GALLERY, null, null);

        assertThat(report.passed()).isFalse();
        assertThat(report.play().bots()).isEqualTo(4);
        assertThat(report.play().kills()).isGreaterThanOrEqualTo(300);
        assertThat(report.checks().stream().filter(row -> !row.passed()).map(MapReport.Row::name))
                .contains(
                        "spawns seen from an enemy's",
                        "ways out of the map",
                        "deaths within 3 s of spawning",
                        "median first contact")
                .doesNotContain("unreachable places", "first side's kills");
        assertThat(report.text()).contains("a spawn of team 0 is in sight of a spawn of team 1, at [-200, 0, 400]");
    }

    @Test
    void withNoBotsOnlyTheGeometryIsChecked() {
        assertThat(MapReport.of(SHOOTING_GALLERY, 0, null).checks())
                .hasSize(10)
                .allMatch(row -> row.kind().equals("geometry"));
    }

    private static SpawnPoint spawn(int x, int z, int team) {
        return new SpawnPoint(Fixed.of(x), 0, Fixed.of(z), team * Angle.HALF, team);
    }
}
