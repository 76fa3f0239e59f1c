package sirocco.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.form.Parsed;
import sirocco.core.input.Input;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.PlayerRow;
import sirocco.physics.MovementRig;
import sirocco.world.plan.Plan;

/** Ground with height: what stands on it, and that a player's own movement gets about on it. */
class GroundHeightTest {
    private static final Level QUAY =
            Maps.load("../docs/examples/maps/quay.json").level();

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "up a paved slope,      300,    0,  2200, 270, 300",
        "up its twin,           300,    0, -2200, 270, 300",
        "down it,             -1300,  300,  2200,  90,   0",
        "up a stepped lane,    -200,    0,     0, 270, 300",
        "out of a pit,          600, -120,     0, 180,   0",
        "up to a deck,          300,   14,  1580, 270, 280",
        "up a twin's stairs,  -2090,  314, -1390, 180, 640"
    })
    void aPlayerWalks(String way, int x, int y, int z, int bearing, int end) {
        MovementRig rig = new MovementRig(QUAY);
        PlayerRow player = rig.spawn(0, x, y, z);
        rig.hold(bearing, Input.FORWARD, 0, 600);

        assertThat(centimetres(player.position(new Vec()).y)).isCloseTo(end, within(1));
    }

    @Test
    void nobodyLeapsOffTheQuayOrThePier() {
        for (int z : new int[] {1200, 0}) {
            MovementRig rig = new MovementRig(QUAY);
            PlayerRow player = rig.spawn(0, 1300, 0, z);
            for (int leap = 0; leap < 6; leap++) {
                rig.hold(90, Input.FORWARD, Input.SPRINT | Input.JUMP, 30);
                rig.hold(90, Input.FORWARD, Input.SPRINT, 120);
            }
            Vec feet = player.position(new Vec());

            assertThat(centimetres(feet.x)).isCloseTo((z == 0 ? 2900 : 2000) - 32, within(2));
            assertThat(centimetres(feet.y)).isZero();
        }
    }

    @Test
    void everythingStandsOnTheGroundWhereItIs() {
        assertThat(QUAY.spawns())
                .extracting(spawn -> centimetres(spawn.y()))
                .containsExactly(300, 92, 0, 0, 0, 300, 92, 0, 0, 0);
        assertThat(QUAY.objectives()).extracting(zone -> centimetres(zone.y())).containsExactly(300, -120, 300);
        assertThat(levelsOf(QUAY, "BUILDING")).containsExactly(300, 300, 0, 300, 300, 300, 0, 300);
        assertThat(levelsOf(QUAY, "PITCHED_ROOF")).startsWith(980, 980, 1020, 980, 700);
        assertThat(levelsOf(QUAY, "PALLETS")).containsExactly(14, 14);
        // The slope is at 150 under the barrel's middle, and 143 under its low side.
        assertThat(levelsOf(QUAY, "BARREL")).containsExactly(143, 143);
        assertThat(levelsOf(QUAY, "DOOR")).contains(0, 300);
    }

    @Test
    void theLevelHasThePlansThemeWeatherAndMarkersWithTheirTwins() {
        assertThat(QUAY.theme()).isEqualTo(Theme.HARBOUR);
        assertThat(QUAY.weather()).isEqualTo(WeatherKind.OVERCAST);
        assertThat(QUAY.markers(Marker.Role.BOMB_SITE))
                .extracting(Marker::name, site -> centimetres(site.y()))
                .containsExactly(tuple("A", 300), tuple("B", 0));
        assertThat(QUAY.markers(Marker.Role.FLAG_BASE))
                .extracting(Marker::team, base -> centimetres(base.z()))
                .containsExactly(tuple(0, 1200), tuple(1, -1200));
        assertThat(QUAY.markers(Marker.Role.DEFENDER_SPAWN))
                .extracting(spawn -> centimetres(spawn.z()), Marker::yaw)
                .containsExactly(tuple(-2300, Angle.HALF));
    }

    @Test
    void aMirroredMapIsTheSameToABodyOnBothSides() {
        ReferenceGeometry survey = new ReferenceGeometry(QUAY);
        for (double x = -29.87; x < 30; x += 0.7) {
            for (double z = 0.13; z < 30; z += 0.7) {
                assertThat(tops(survey, x, z)).as("%f, %f", x, z).isEqualTo(tops(survey, x, -z));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"north", "east", "south", "west"})
    void stairsAlongAnyWallOfAHouseOnATerraceLeadUp(String side) {
        String door = side.equals("north") || side.equals("south") ? "east" : "north";
        for (String stairs : List.of(
                "outer_stairs: '" + side + "'",
                "storeys: 2, rooms: 2, outer_stairs: '" + side + "'",
                "storeys: 2, rooms: 2, inner_stairs: '" + side + "'")) {
            Level level = compile("""
                    {type: 'terrace', lot: [-800, 800, -800, 800], level: 500},
                    {type: 'house', lot: [-450, 450, -450, 450], %s, openings: [{type: 'doors', side: '%s', at: [0]}]}
                    """.formatted(stairs, door));

            assertThat(walk(level).metres).as(stairs).containsKeys(new Walk.Spot(0, 0, 514), new Walk.Spot(0, 0, 840));
        }
    }

    @Test
    void aHouseOnASlopeIsCutInAtTheLevelOfItsDoor() {
        Level level = compile("""
                {type: 'house', lot: [-400, 400, -400, 400], openings: [{type: 'doors', side: 'south', at: [0]}]},
                {type: 'slope', lot: [-800, 800, -800, 800], foot: 'south', from: 0, to: 400}
                """);

        assertThat(levelsOf(level, "BUILDING")).containsExactly(99);
        assertThat(walk(level).metres).containsKey(new Walk.Spot(0, -12, 113));
    }

    @Test
    void everyThemesPropsCompile() {
        for (Theme theme : Theme.values()) {
            Parsed<Plan> parsed = Plan.FILE.parse("plan", plan(theme, "{type: 'prop', kind: '?', at: [0, 0]}"));
            Maps.check(parsed);
            List<String> kinds = List.of(
                    parsed.problems().get(0).message().split("use one of ")[1].split(", "));

            assertThat(kinds).hasSizeGreaterThan(30).allSatisfy(kind -> {
                Level level = compile(theme, "{type: 'prop', kind: '" + kind + "', at: [0, 0], facing: 140}");
                assertThat(level.placements().get(0).kind()).isEqualToIgnoringCase(kind);
            });
        }
    }

    private static Walk walk(Level level) {
        Walk.Spot start = Walk.Spot.at(
                level.spawns().get(0).x(),
                level.spawns().get(0).y(),
                level.spawns().get(0).z());
        return new Walk(new ReferenceGeometry(level), List.of(start), 0.42, 0.42);
    }

    private static List<Long> tops(ReferenceGeometry survey, double x, double z) {
        return survey.column(x, z, 0.01).stream()
                .map(span -> Math.round(span.top() * 10 + 0.03))
                .distinct()
                .sorted()
                .toList();
    }

    private static Level compile(String parts) {
        return compile(Theme.VILLAGE, parts);
    }

    private static Level compile(Theme theme, String parts) {
        Parsed<Plan> parsed = Plan.FILE.parse("plan", plan(theme, parts));
        return Maps.check(parsed).orElseThrow(() -> new AssertionError(parsed.problems()));
    }

    private static String plan(Theme theme, String parts) {
        return "{theme: '" + theme + "', bounds: [-800, 800, -800, 800], parts: [" + parts
                + ", {type: 'spawn', at: [700, 700]}, {type: 'spawn', at: [-700, -700]}]}";
    }

    private static List<Integer> levelsOf(Level level, String kind) {
        return level.placements().stream()
                .filter(placed -> placed.kind().equals(kind))
                .map(placed -> centimetres(placed.y()))
                .toList();
    }

    private static int centimetres(int length) {
        return (int) Math.round(length * 100.0 / Fixed.ONE);
    }
}
