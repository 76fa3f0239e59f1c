package sirocco.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.core.level.Fixture;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.world.check.MapCheck;

class NamedMapsTest {
    static List<String> names() {
        return Maps.builtInNames();
    }

    @ParameterizedTest
    @MethodSource("names")
    void itPassesTheGeometricChecksAndIsMarkedForEveryMode(String name) {
        Level level = Maps.load(name).level();

        assertThat(new MapCheck(level).firstFailure()).isEmpty();
        assertThat(level.objectives()).hasSize(3);
        assertThat(level.markers())
                .extracting(Marker::role)
                .hasSameElementsAs(EnumSet.complementOf(EnumSet.of(Marker.Role.TARGET)));
        assertThat(level.markers(Marker.Role.BOMB_SITE)).hasSize(2);
        assertThat(level.markers(Marker.Role.FLAG_BASE))
                .extracting(Marker::team)
                .containsExactlyInAnyOrder(0, 1);
    }

    @ParameterizedTest
    @MethodSource("names")
    void itHasThingsThatShatterOpenExplodeGiveWayAndGoOut(String name) {
        assertThat(Maps.load(name).level().fixtures())
                .extracting(Fixture::kind)
                .contains(
                        Fixture.Kind.PANE,
                        Fixture.Kind.DOOR,
                        Fixture.Kind.BARREL,
                        Fixture.Kind.CRATE,
                        Fixture.Kind.LAMP)
                .containsAnyOf(Fixture.Kind.PLANKS, Fixture.Kind.SHUTTERS);
    }
}
