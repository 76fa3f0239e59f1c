package sirocco.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.level.Area;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.LevelFormat;
import sirocco.core.level.Objective;
import sirocco.core.level.Place;
import sirocco.core.level.Placement;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

class MarketTest {
    private static final double STEP = 0.42;
    private static final double JUMP_AND_MANTLE = 0.75 + 1.7;
    private static final double EYE = 1.66;

    private static final Level LEVEL = Maps.market();
    private static final ReferenceGeometry SURVEY = new ReferenceGeometry(LEVEL);
    private static final Walk FROM_SOUTH = new Walk(SURVEY, spots(0), STEP, STEP);

    @Test
    void compilesToThePinnedHashAndSurvivesItsFormat() throws IOException {
        assertThat(Long.toHexString(LEVEL.hash())).isEqualTo("1952af6a1ae1b3db");
        assertThat(Long.toHexString(LEVEL.with(List.of()).hash())).isEqualTo("a863a3d6ef197c58");
        assertThat(LevelFormat.read(LevelFormat.write(LEVEL))).isEqualTo(LEVEL);
    }

    @Test
    void everySpawnStandsOnAFloorWithRoomToMove() {
        assertThat(LEVEL.spawns()).allSatisfy(spawn -> {
            double feet = ReferenceGeometry.metres(spawn.y());
            List<ReferenceGeometry.Span> around =
                    SURVEY.column(ReferenceGeometry.metres(spawn.x()), ReferenceGeometry.metres(spawn.z()), 0.6);
            assertThat(Walk.isClear(around, feet, feet + Walk.HEIGHT)).isTrue();
            assertThat(around).anyMatch(span -> Math.abs(span.top() - feet) < 0.001);
        });
    }

    @Test
    void eachSideHasASpawnForEveryPlayer() {
        assertThat(spots(0)).hasSizeGreaterThanOrEqualTo(Config.MAX_PLAYERS / 2).hasSameSizeAs(spots(1));
        assertThat(spots(-1)).hasSizeGreaterThanOrEqualTo(Config.MAX_PLAYERS);
    }

    @Test
    void noSpawnIsInSightOfTheOtherTeams() {
        assertThat(sightLines(spots(0), spots(1))).isEmpty();
    }

    @Test
    void noFreeForAllSpawnIsInSightOfAnother() {
        assertThat(sightLines(spots(-1), spots(-1))).isEmpty();
    }

    @Test
    void teamMatesDoSeeEachOther() {
        assertThat(sightLines(spots(0), spots(0))).isNotEmpty();
    }

    @Test
    void everySpawnRoomAndRoofIsReachedByWalkingAlone() {
        assertThat(Stream.concat(spots(1).stream(), spots(-1).stream())).allMatch(FROM_SOUTH.metres::containsKey);
        assertThat(LEVEL.areas().stream()
                        .filter(area -> FROM_SOUTH.metres.keySet().stream().noneMatch(spot -> spot.isIn(area.bounds())))
                        .map(Area::name))
                .isEmpty();
    }

    @Test
    void bothTeamsHaveTheSameWayToTheirObjectives() {
        Walk fromNorth = new Walk(SURVEY, spots(1), STEP, STEP);
        List<Walk.Spot> flags = LEVEL.objectives().stream()
                .map(flag -> Walk.Spot.at(flag.x(), flag.y(), flag.z()))
                .toList();
        assertThat(LEVEL.objectives()).extracting(Objective::name).containsExactly("A", "B", "C");
        for (int flag = 0; flag < 3; flag++) {
            assertThat(FROM_SOUTH.metres.get(flags.get(flag)))
                    .isCloseTo(fromNorth.metres.get(flags.get(2 - flag)), Offset.offset(0.5));
        }
        assertThat(FROM_SOUTH.metres.get(flags.get(0))).isBetween(5.0, 20.0);
        assertThat(FROM_SOUTH.metres.get(flags.get(1))).isBetween(20.0, 40.0);
    }

    @Test
    void climbingLeadsNeitherOutOfTheTownNorOntoTheSolidHouses() {
        Walk climber = new Walk(SURVEY, spots(0), JUMP_AND_MANTLE, 20);
        assertThat(climber.metres.size()).isGreaterThan(FROM_SOUTH.metres.size());
        assertThat(climber.metres.keySet().stream()
                        .filter(spot -> spot.y() > 5.5 || !spot.isIn(LEVEL.bounds()) || !isNamed(spot))
                        .limit(10))
                .isEmpty();
    }

    @Test
    void aClosedDoorOrShopIsWoodOrSteelToBulletsAndFlatWallToBodies() {
        List<Placement> fronts = LEVEL.placements().stream()
                .filter(piece -> piece.kind().equals("DOOR") || piece.kind().endsWith("_SHOP"))
                .toList();
        assertThat(fronts).hasSizeGreaterThan(100).allSatisfy(front -> {
            Vec skin = new Vec()
                    .set(front.x(), front.y() + Fixed.ONE, front.z())
                    .addScaled(new Vec().look(front.yaw(), 0), Fixed.millimetres(5));
            Surface expected = front.kind().equals("SHUTTERED_SHOP") ? Surface.METAL : Surface.WOOD;
            assertThat(LEVEL.brushes().stream()
                            .filter(brush ->
                                    brush.cuts().isEmpty() && brush.bounds().contains(skin.x, skin.y, skin.z)))
                    .singleElement()
                    .matches(brush -> brush.surface() == expected && brush.blocks() == Brush.BULLETS);
        });
    }

    @Test
    void aRoomIsNamedBeforeTheStreetOutsideIt() {
        Place place = new Place();
        WorldSubsystem world = new WorldSubsystem(LEVEL);
        place.point.set(Fixed.of(10), Fixed.of(5), Fixed.of(-16));
        world.describe(place);
        assertThat(place.name).isEqualTo("Tea House Upstairs");
        assertThat(place.space).isEqualTo(Space.ROOM);
        place.point.set(0, Fixed.ONE, Fixed.of(-16));
        world.describe(place);
        assertThat(place.name).isEqualTo("Gate Street");
    }

    private static boolean isNamed(Walk.Spot spot) {
        return LEVEL.areas().stream().anyMatch(area -> spot.isIn(area.bounds()));
    }

    private static List<Walk.Spot> spots(int team) {
        return LEVEL.spawns().stream()
                .filter(spawn -> spawn.team() == team)
                .map(spawn -> Walk.Spot.at(spawn.x(), spawn.y(), spawn.z()))
                .toList();
    }

    /** The pairs of which the first can see the head, the belt or a shoulder of the second. */
    private static List<String> sightLines(List<Walk.Spot> watchers, List<Walk.Spot> targets) {
        double[][] parts = {
            {0, EYE, 0}, {0, 1, 0}, {0.3, 1.4, 0.3}, {-0.3, 1.4, 0.3}, {0.3, 1.4, -0.3}, {-0.3, 1.4, -0.3}
        };
        List<String> lines = new ArrayList<>();
        for (Walk.Spot from : watchers) {
            double[] eye = {from.x(), from.y() + EYE, from.z()};
            for (Walk.Spot to : targets) {
                if (!from.equals(to)
                        && Arrays.stream(parts)
                                .anyMatch(part -> SURVEY.sees(
                                        eye, new double[] {to.x() + part[0], to.y() + part[1], to.z() + part[2]}))) {
                    lines.add(from + " sees " + to);
                }
            }
        }
        return lines;
    }
}
