package sirocco.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import sirocco.core.form.Parsed;
import sirocco.core.io.UserError;
import sirocco.core.level.Fixture;
import sirocco.core.level.Level;
import sirocco.core.level.Placement;
import sirocco.core.math.Fixed;
import sirocco.world.plan.Plan;

class FitOutTest {
    private static final String HOUSE = """
            {"type": "house", "name": "Inn", "lot": [-600, 600, 400, 1200], "openings": [
              {"type": "doors", "side": "north", "at": [-300, 300]},
              {"type": "doors", "side": "west", "at": [800]},
              {"type": "windows", "side": "south", "at": [-400, -200, 0, 200, 400]}]}""";

    @Test
    void theRuleFillsEveryWindowAndBoardsUpOneOfThreeDoorways() {
        List<Fixture> fixtures = compile(HOUSE).fixtures();

        assertThat(fixtures.stream().filter(fixture -> fixture.piece().z() > Fixed.centimetres(1150)))
                .hasSize(5);
        assertThat(fixtures.stream()
                        .filter(fixture -> fixture.kind() == Fixture.Kind.PLANKS)
                        .filter(fixture -> fixture.piece().y() < Fixed.HALF))
                .hasSize(2);
        assertThat(fixtures)
                .extracting(Fixture::kind)
                .contains(Fixture.Kind.DOOR, Fixture.Kind.LAMP, Fixture.Kind.PANE, Fixture.Kind.SHUTTERS);
    }

    @Test
    void bothHalvesGetTheSame() {
        List<Fixture> fixtures = compile(HOUSE).fixtures();

        assertThat(fixtures)
                .allSatisfy(one -> assertThat(fixtures).anyMatch(other -> {
                    Placement twin = other.piece();
                    return other.kind() == one.kind()
                            && twin.x() == -one.piece().x()
                            && twin.z() == -one.piece().z();
                }));
    }

    @Test
    void aListedFixtureTakesThePlaceOfTheRulesAndNoFixturesDoesNotTouchIt() {
        Level level = compile(HOUSE, """
                {"type": "fixture", "kind": "shutters", "at": [10, 1200]},
                {"type": "no_fixtures", "lot": [-2000, 2000, 0, 2000]}""");

        assertThat(level.fixtures()).hasSize(2).allSatisfy(fixture -> {
            assertThat(fixture.kind()).isEqualTo(Fixture.Kind.SHUTTERS);
            assertThat(fixture.piece().width()).isEqualTo(Fixed.centimetres(120));
        });
        assertThat(level.with(List.of())).isEqualTo(compile(HOUSE).with(List.of()));
    }

    @Test
    void noFixturesLeavesOutOnlyTheKindsThatItNames() {
        Level level = compile(HOUSE, """
                {"type": "no_fixtures", "lot": [-2000, 2000, 0, 2000], "kinds": ["lamp", "planks"]}""");

        assertThat(level.fixtures())
                .extracting(Fixture::kind)
                .contains(Fixture.Kind.PANE)
                .doesNotContain(Fixture.Kind.LAMP, Fixture.Kind.PLANKS);
    }

    @Test
    void aCrateThatCarriesAnotherDoesNotBreak() {
        Level level = compile("""
                {"type": "prop", "kind": "crate", "at": [0, 500]},
                {"type": "prop", "kind": "crate", "at": [10, 500], "up": 100}""");

        assertThat(level.fixtures()).hasSize(2).allMatch(crate -> crate.piece().y() == Fixed.ONE);
    }

    @Test
    void aDoorwayThatSomeoneSpawnsInStaysBare() {
        Level level = compile(HOUSE, """
                {"type": "spawn", "at": [-300, 415]}, {"type": "spawn", "at": [300, 415]}""");

        assertThat(level.fixtures())
                .filteredOn(fixture -> fixture.kind() != Fixture.Kind.LAMP)
                .isNotEmpty()
                .noneMatch(fixture -> Math.abs(fixture.piece().z()) < Fixed.centimetres(450));
    }

    @Test
    void aListedDoorThroughASpawnIsRefusedWithItsRemedy() {
        assertThatThrownBy(() -> compile("""
                {"type": "fixture", "kind": "door", "at": [1500, 1510]}"""))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("would trap whoever spawns there; move");
    }

    @Test
    void aLampInTheOpenIsRefusedWithItsRemedy() {
        assertThatThrownBy(() -> compile("""
                {"type": "fixture", "kind": "lamp", "at": [0, 500]}"""))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("a lamp needs a wall behind it");
    }

    private static Level compile(String... parts) {
        Parsed<Plan> plan = Plan.FILE.parse("inn.json", """
                {"format": 1, "bounds": [-2000, 2000, -2000, 2000], "symmetry": "half_turn",
                 "parts": [%s, {"type": "spawn", "at": [1500, 1500]}]}
                """.formatted(String.join(", ", parts)));
        Optional<Level> level = Maps.check(plan);
        plan.orThrow();
        return level.orElseThrow();
    }
}
