package sirocco.world.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.level.Area;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Objective;
import sirocco.core.level.Space;
import sirocco.core.level.SpawnPoint;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;

/** A walled yard of 40 by 60 m that passes, and one change to it for each way of failing. Lengths are centimetres. */
class MapCheckTest {
    private static final int WALL = 800;

    private final List<Brush> brushes = new ArrayList<>();
    private final List<Brush> crates = new ArrayList<>();
    private final List<SpawnPoint> spawns = new ArrayList<>();
    private final List<Objective> objectives = new ArrayList<>();
    private final List<Area> areas = new ArrayList<>();
    private final Brush ground = box(-3000, 3000, -4000, 4000, -100, 0);
    private final Brush eastWall = wall(2000, 2100, -3100, 3100);
    private final Brush southScreen = wall(-600, 600, 2300, 2400);

    MapCheckTest() {
        brushes.addAll(List.of(ground, eastWall, southScreen, wall(-600, 600, -2400, -2300)));
        brushes.add(wall(-2100, -2000, -3100, 3100));
        brushes.add(wall(-2100, 2100, -3100, -3000));
        brushes.add(wall(-2100, 2100, 3000, 3100));
        for (int x = -1750; x <= 1750; x += 700) {
            for (int z = -2800; z <= 2800; z += 700) {
                crates.add(box(x - 50, x + 50, z - 50, z + 50, 0, 100));
            }
        }
        // Without these, one corner would overlook the whole yard.
        for (int z : new int[] {-1500, 1500}) {
            brushes.addAll(List.of(wall(-1500, -900, z - 20, z + 20), wall(900, 1500, z - 20, z + 20)));
        }
        spawn(0, 2600, 0);
        spawn(0, -2600, 1);
        objective(0, 0);
    }

    @Test
    void theYardPasses() {
        assertThat(faults()).isEmpty();
        assertThat(new MapCheck(level()).walkableArea()).isBetween(2_000, 2_400);
    }

    @Test
    void aSpawnInAWallAndAWalledUpPlaceAreNamed() {
        spawn(0, 2350, 0);
        enclose(1200, 1600, 800, 1300, WALL);
        areas.add(new Area("Vault", Space.ROOM, bounds(1200, 1600, 800, 1300, 0, 300)));

        assertThat(faults()).contains("a spawn of team 0 has no clear floor to stand on", "Vault cannot be reached");
    }

    @Test
    void aPenThatIsClimbedIntoAndNotOutOfIsATrap() {
        enclose(1150, 1650, 800, 1300, 200);
        assertThat(faults()).isEmpty();

        brushes.add(box(1000, 1100, 900, 1200, 0, 100));

        assertThat(faults()).contains("there is no way back from here");
    }

    @Test
    void aGapInTheWallIsAWayOutOnlyIfABodyFits() {
        splitEastWall(50);
        assertThat(faults()).isEmpty();

        splitEastWall(95);

        assertThat(faults()).contains("a player gets out of the map");
    }

    @Test
    void aLowWallIsAWayOutForOneWhoLeapsFromAPlatform() {
        brushes.set(brushes.indexOf(eastWall), box(2000, 2100, -3100, 3100, 0, 300));
        assertThat(faults()).isEmpty();

        brushes.add(box(1450, 1650, 950, 1150, 0, 160));

        assertThat(faults()).containsExactly("a player gets out of the map");
    }

    @Test
    void aHoleInTheGroundIsAWayOut() {
        brushes.set(brushes.indexOf(ground), box(-3000, 1850, -4000, 4000, -100, 0));

        assertThat(faults()).contains("a player gets out of the map");
    }

    @Test
    void aSpawnThatFacesAWallOrCoverFails() {
        spawns.add(new SpawnPoint(Fixed.centimetres(100), 0, Fixed.centimetres(2600), 0, 0));
        assertThat(faults()).containsExactly("a spawn faces something within 250 cm");

        spawns.remove(2);
        brushes.add(box(200, 300, 2550, 2650, 0, 110));

        assertThat(faults()).containsExactly("a spawn faces something within 250 cm");
    }

    @Test
    void spawnsThatSeeAnEnemysOrAnObjectiveFail() {
        spawn(1900, 1300, 0);
        spawn(1900, -1300, 1);

        assertThat(faults())
                .containsExactly(
                        "a spawn of team 0 is in sight of a spawn of team 1",
                        "a spawn of team 0 is in sight of objective A",
                        "a spawn of team 1 is in sight of objective A");
    }

    @Test
    void aLongerWayToTheMiddleIsUnfair() {
        brushes.set(brushes.indexOf(southScreen), wall(-1500, 1500, 2300, 2400));

        assertThat(faults()).containsExactly("team 1 gets here first");
    }

    @Test
    void theWayToTheMiddleCountsAndNotTheWayBack() {
        brushes.addAll(List.of(box(-1500, 1500, 2400, 3000, 0, 200), box(-1500, 1500, -3000, -2400, 0, 200)));
        spawns.clear();
        spawns.add(new SpawnPoint(0, Fixed.of(2), Fixed.of(26), 0, 0));
        spawns.add(new SpawnPoint(0, Fixed.of(2), Fixed.of(-26), 0, 1));
        // Both drop off their terraces alike. One's step back up is near, and the other's far.
        brushes.addAll(List.of(box(650, 800, -2400, -2300, 0, 100), box(1500, 1700, 2850, 3000, 0, 100)));

        assertThat(faults()).noneMatch(fault -> fault.contains("gets here first") || fault.contains("reached"));
    }

    @Test
    void aRoomNeedsASecondDoor() {
        Brush north = wall(-300, 300, -340, -300);
        brushes.addAll(List.of(north, wall(-340, -300, -340, 340), wall(300, 340, -340, 340)));
        brushes.addAll(List.of(wall(-300, -75, 300, 340), wall(75, 300, 300, 340)));
        assertThat(faults()).contains("objective A has too few ways in");

        brushes.remove(north);
        brushes.addAll(List.of(wall(-300, -75, -340, -300), wall(75, 300, -340, -300)));

        assertThat(faults()).doesNotContain("objective A has too few ways in");
    }

    @Test
    void twoDoorsInOneWallAreCoveredFromOneSpot() {
        brushes.addAll(List.of(wall(-800, 800, -340, -300), wall(-840, -800, -340, 340), wall(800, 840, -340, 340)));
        brushes.add(wall(-600, 600, 300, 340));

        assertThat(faults())
                .contains("one view covers every way to objective A")
                .doesNotContain("objective A has too few ways in");
    }

    @Test
    void aBareYardHasLongRunsWithoutCover() {
        crates.clear();

        assertThat(faults()).isNotEmpty().allMatch(fault -> fault.matches("\\d+ m without cover"));
    }

    @Test
    void theFirstFailureIsTheFirstOfAll() {
        assertThat(new MapCheck(level()).firstFailure()).isEmpty();

        spawn(0, 2350, 0);

        MapCheck check = new MapCheck(level());
        assertThat(check.firstFailure()).contains(check.all().get(0));
    }

    private List<String> faults() {
        return new MapCheck(level())
                .all().stream()
                        .flatMap(finding -> finding.faults().stream())
                        .map(CheckResult.Fault::what)
                        .toList();
    }

    private Level level() {
        List<Brush> all = new ArrayList<>(brushes);
        all.addAll(crates);
        return new Level(bounds(-2100, 2100, -3100, 3100, -100, 2000), all, List.of(), spawns, objectives, areas);
    }

    private void splitEastWall(int gap) {
        brushes.removeIf(brush -> brush.bounds().minX() == eastWall.bounds().minX());
        brushes.addAll(List.of(wall(2000, 2100, -3100, 310), wall(2000, 2100, 310 + gap, 3100)));
    }

    private void enclose(int west, int east, int north, int south, int height) {
        brushes.add(box(west - 20, west, north, south, 0, height));
        brushes.add(box(east, east + 20, north, south, 0, height));
        brushes.add(box(west - 20, east + 20, north - 20, north, 0, height));
        brushes.add(box(west - 20, east + 20, south, south + 20, 0, height));
        crates.removeIf(crate -> Math.abs(crate.bounds().minX() - Fixed.centimetres((west + east) / 2)) < Fixed.of(6)
                && Math.abs(crate.bounds().minZ() - Fixed.centimetres((north + south) / 2)) < Fixed.of(6));
    }

    private void spawn(int x, int z, int team) {
        int inward = Angle.degrees(x > 0 ? 270 : 90);
        spawns.add(new SpawnPoint(Fixed.centimetres(x), 0, Fixed.centimetres(z), inward, team));
    }

    private void objective(int x, int z) {
        objectives.add(new Objective("A", Fixed.centimetres(x), 0, Fixed.centimetres(z), Fixed.of(3)));
    }

    private static Brush wall(int west, int east, int north, int south) {
        return box(west, east, north, south, 0, WALL);
    }

    private static Brush box(int west, int east, int north, int south, int bottom, int top) {
        return new Brush(bounds(west, east, north, south, bottom, top), List.of(), Surface.CONCRETE, Brush.SOLID);
    }

    private static Bounds bounds(int west, int east, int north, int south, int bottom, int top) {
        return new Bounds(
                Fixed.centimetres(west),
                Fixed.centimetres(bottom),
                Fixed.centimetres(north),
                Fixed.centimetres(east),
                Fixed.centimetres(top),
                Fixed.centimetres(south));
    }
}
