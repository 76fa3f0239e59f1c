package sirocco.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import org.junit.jupiter.api.Test;
import sirocco.core.level.Level;
import sirocco.core.level.Objective;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.core.math.Fixed;

/** The sample has every type of part that format 1 began with, and is never edited. */
class PlanSampleTest {
    @Test
    void theSampleOfFormat1StillCompilesToItsTown() {
        Level level = Maps.load("src/test/resources/sirocco/world/plan-v1.json").level();

        assertThat(level.theme()).isEqualTo(Theme.HARBOUR);
        assertThat(level.weather()).isEqualTo(WeatherKind.OVERCAST);
        assertThat(level.spawns()).hasSize(10);
        assertThat(level.markers()).hasSize(9);
        assertThat(level.objectives())
                .extracting(Objective::name, Objective::y, Objective::z)
                .containsExactlyInAnyOrder(
                        tuple("A", Fixed.centimetres(300), Fixed.centimetres(1950)),
                        tuple("B", Fixed.centimetres(-120), 0),
                        tuple("C", Fixed.centimetres(300), Fixed.centimetres(-1950)));
    }
}
