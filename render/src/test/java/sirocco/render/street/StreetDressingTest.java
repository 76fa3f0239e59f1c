package sirocco.render.street;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.render.street.TestLevels.box;
import static sirocco.render.street.TestLevels.metres;
import static sirocco.render.street.TestLevels.solid;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.core.config.Preset;
import sirocco.core.level.Area;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.core.level.Placement;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.render.street.pen.Drawing;
import sirocco.render.street.pen.Grade;

class StreetDressingTest {
    private static final Bounds HOUSE = box(-5, 0, -8, 5, 7.8, 0);

    @Test
    void theSameLevelGivesTheSameMeshes() {
        Level level = level(List.of(solid(HOUSE)), List.of(house(3), piece("STALL", 2.8, 2.7, 2)));
        List<Mesh> first = meshes(StreetDressing.build(level, Preset.HIGH)).toList();
        List<Mesh> second = meshes(StreetDressing.build(level, Preset.HIGH)).toList();
        assertThat(first).isNotEmpty().hasSameSizeAs(second);
        for (int i = 0; i < first.size(); i++) {
            assertThat(Arrays.equals(first.get(i).vertices(), second.get(i).vertices()))
                    .isTrue();
        }
    }

    @Test
    void twoHousesOfOneSizeLookDifferent() {
        Set<Integer> looks = new HashSet<>();
        for (int variant = 0; variant < 12; variant++) {
            Street street = StreetDressing.build(level(List.of(), List.of(house(variant))), Preset.LOW);
            looks.add(meshes(street)
                    .mapToInt(mesh -> Arrays.hashCode(mesh.vertices()))
                    .sum());
        }
        assertThat(looks).hasSize(12);
    }

    @Test
    void aPieceFromALaterKitIsDrawnAsItsBrushes() {
        Bounds block = box(-1, 0, 4, 1, 2, 6);
        Street street =
                StreetDressing.build(level(List.of(solid(block)), List.of(piece("HOVERCRAFT", 2, 2, 2))), Preset.LOW);
        assertThat(street.chunks()).singleElement().extracting(Chunk::bounds).isEqualTo(Box.of(block));
    }

    @Test
    void anInvisibleBarrierIsNotDrawn() {
        Brush barrier = new Brush(HOUSE, List.of(), Surface.STONE, Brush.BODIES);
        assertThat(StreetDressing.build(level(List.of(barrier), List.of()), Preset.HIGH)
                        .chunks())
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Piece.class)
    void everyPieceHasSoundMeshesAtEveryGrade(Piece kind) {
        Level level = level(List.of(), List.of(piece(kind.name(), 4, 4.4, 3)));
        for (Preset preset : List.of(Preset.LOW, Preset.HIGH)) {
            Street street = StreetDressing.build(level, preset);
            assertThat(meshes(street)).allMatch(StreetDressingTest::isSound);
            assertThat(street.lamps()).allMatch(lamp -> lamp.position().isFinite() && lamp.radius() > 0);
        }
    }

    @Test
    void aFrontIsRecessedIntoItsHouseButNotIntoItsOccluder() {
        Placement door = new Placement("DOOR", 0, 0, 0, Angle.HALF, metres(1.2), metres(2.15), 0, 0);
        Street street = StreetDressing.build(level(List.of(solid(HOUSE)), List.of(house(0), door)), Preset.HIGH);
        float depth = (float) street.chunks().stream()
                .mapToDouble(chunk -> frontmostAt(chunk.details().get(0).mesh(), 0.3f, 0.6f))
                .max()
                .orElseThrow();
        assertThat(depth).isBetween(-0.3f, -0.15f);
        assertThat(street.occluders()).singleElement().matches(box -> box.maxZ() < depth);
    }

    @Test
    void clothSwaysAndTheCounterUnderItDoesNot() {
        Street street = StreetDressing.build(level(List.of(), List.of(piece("STALL", 2.8, 2.7, 2))), Preset.HIGH);
        float[] vertices = street.chunks().get(0).details().get(0).mesh().vertices();
        Set<Material> moving = EnumSet.noneOf(Material.class);
        for (int at = 0; at < vertices.length; at += Mesh.STRIDE) {
            if (vertices[at + Mesh.SWAY] > 0) {
                moving.add(Material.values()[(int) vertices[at + Mesh.MATERIAL]]);
            }
        }
        assertThat(moving).containsExactly(Material.CLOTH);
    }

    @Test
    void aPartLeftOutOfAGradeDoesNotMoveTheRest() {
        Function<Grade, Box> last = grade -> Box.around(Drawing.of(grade, 1, pen -> {
                    pen.fine(own -> own.range(0, 1));
                    pen.at(pen.range(0, 9), 0, 0).block(1, 1, 1, 0);
                })
                .mesh
                .build());
        assertThat(last.apply(Grade.SKETCH)).isEqualTo(last.apply(Grade.FINE));
    }

    @Test
    void everyTriangleOfABevelledBlockFacesOutward() {
        Mesh block = Drawing.of(Grade.FINE, 1, pen -> pen.block(-1, -0.5f, -2, 1, 0.5f, 2, 0.1f))
                .mesh
                .build();
        assertThat(block.triangleCount()).isEqualTo(44);
        for (int triangle = 0; triangle < block.triangleCount(); triangle++) {
            Vector3f[] corner = corners(block, triangle);
            assertThat(corner[1].sub(corner[0]).cross(corner[2].sub(corner[0])).dot(corner[0]))
                    .isPositive();
        }
    }

    private static boolean isSound(Mesh mesh) {
        float[] vertices = mesh.vertices();
        return IntStream.range(0, vertices.length).allMatch(i -> Float.isFinite(vertices[i]))
                && Arrays.stream(mesh.indices()).allMatch(index -> index >= 0 && index < mesh.vertexCount());
    }

    /** The greatest Z at which a mesh covers a point of the XY plane. */
    private static float frontmostAt(Mesh mesh, float x, float y) {
        float reach = 100;
        float nearest = 2 * reach;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vector3f[] corner = corners(mesh, triangle);
            float hit = Intersectionf.intersectRayTriangleFront(
                    new Vector3f(x, y, reach), new Vector3f(0, 0, -1), corner[0], corner[1], corner[2], 1e-7f);
            nearest = hit < 0 ? nearest : Math.min(nearest, hit);
        }
        return reach - nearest;
    }

    static Vector3f[] corners(Mesh mesh, int triangle) {
        return IntStream.range(0, 3)
                .map(corner -> mesh.indices()[3 * triangle + corner] * Mesh.STRIDE)
                .mapToObj(at -> new Vector3f(mesh.vertices()[at], mesh.vertices()[at + 1], mesh.vertices()[at + 2]))
                .toArray(Vector3f[]::new);
    }

    private static Stream<Mesh> meshes(Street street) {
        return Stream.concat(
                        street.chunks().stream().flatMap(chunk -> chunk.details().stream()),
                        street.props().stream().flatMap(prop -> prop.details().stream()))
                .map(DetailLevel::mesh);
    }

    private static Level level(List<Brush> brushes, List<Placement> placements) {
        Bounds bounds = box(-12, -2, -12, 12, 20, 12);
        return new Level(
                bounds, brushes, placements, List.of(), List.of(), List.of(new Area("Street", Space.STREET, bounds)));
    }

    private static Placement house(int variant) {
        return new Placement("BUILDING", 0, 0, metres(-4), Angle.HALF, metres(10), metres(7.8), metres(8), variant);
    }

    private static Placement piece(String kind, double width, double height, double depth) {
        return new Placement(kind, 0, 0, metres(5), Angle.HALF, metres(width), metres(height), metres(depth), 0);
    }

    @Test
    void aSmallTownFarFromTheOriginHasLandAllRound() {
        Bounds map = box(203, -2, -171, 229, 20, -110);
        Placement earth = new Placement(
                "EARTH", metres(216), metres(-2), metres(-140.5), Angle.HALF, metres(26), metres(2), metres(61), 0);
        Street street =
                StreetDressing.build(new Level(map, List.of(), List.of(earth), List.of(), List.of()), Preset.LOW);
        for (int spot = 0; spot < 200; spot++) {
            Vector3f at = new Vector3f(0.3f + 0.02f * spot * spot, 0, 0)
                    .rotateY(2.4f * spot)
                    .add(216, 0, -140.5f);
            assertThat(isCovered(street, at.x, at.z)).as("land at %s", at).isTrue();
        }
        assertThat(street.chunks())
                .filteredOn(chunk -> chunk.bounds().maxY() > 1 && chunk.bounds().maxY() < 40)
                .hasSizeGreaterThan(8);
    }

    @Test
    void aGateInsideTheTownHasNoOutskirts() {
        Placement inner = piece("GATE", 6, 8, 2);
        Placement outer = new Placement("GATE", 0, 0, metres(-11), Angle.HALF, metres(6), metres(8), metres(2), 0);
        assertThat(StreetDressing.build(level(List.of(), List.of(inner)), Preset.LOW)
                        .chunks())
                .hasSize(1);
        assertThat(StreetDressing.build(level(List.of(), List.of(outer)), Preset.LOW)
                        .chunks())
                .hasSizeGreaterThan(40);
    }

    private static boolean isCovered(Street street, float x, float z) {
        return street.chunks().stream()
                .filter(chunk -> chunk.bounds().covers(x, z))
                .map(chunk -> chunk.details().get(0).mesh())
                .anyMatch(mesh -> IntStream.range(0, mesh.triangleCount())
                        .mapToObj(triangle -> corners(mesh, triangle))
                        .anyMatch(corner -> Intersectionf.intersectRayTriangleFront(
                                        new Vector3f(x, 900, z),
                                        new Vector3f(0, -1, 0),
                                        corner[0],
                                        corner[1],
                                        corner[2],
                                        1e-7f)
                                >= 0));
    }

    @Test
    void balconiesAreMadeUpOnlyForALevelThatDoesNotPlaceThem() {
        Level old = level(List.of(), List.of(house(0)));
        Level today = new Level(
                old.bounds(),
                List.of(),
                old.placements(),
                List.of(),
                List.of(),
                old.areas(),
                old.theme(),
                old.weather(),
                List.of(),
                true);

        assertThat(StreetDressing.build(old, Preset.LOW).props())
                .extracting(Prop::name)
                .contains("railing");
        assertThat(StreetDressing.build(today, Preset.LOW).props())
                .extracting(Prop::name)
                .contains("shutter")
                .doesNotContain("railing");
    }

    @ParameterizedTest
    @EnumSource(Grade.class)
    void aPenLeavesOutOnlyThePartsThatAreInTheWay(Grade grade) {
        Box doorway = new Box(-1, 0, -1, 1, 2, 1);
        Drawing drawing = Drawing.of(grade, 1, pen -> {
            for (int x = 0; x <= 3; x += 3) {
                pen.avoiding(doorway::overlaps).at(x, 0, 0).apart(own -> own.block(1, 5, 1, 0));
            }
        });

        assertThat(Box.around(drawing.mesh.build())).isEqualTo(new Box(2.5f, 0, -0.5f, 3.5f, 5, 0.5f));
    }

    @Test
    void aKerbStopsAtTheWallOfAHouseThatItsPavementRunsUnder() {
        Level level = new TestLevels(box(-12, -2, -12, 12, 20, 12))
                .place(Piece.BUILDING, HOUSE, 4)
                .place(Piece.PLATFORM, box(-2, 0, -1, 2, 0.14, 3), 0)
                .finish();
        List<Chunk> chunks = StreetDressing.build(level, Preset.HIGH).chunks();
        Mesh pavement = chunks.get(chunks.size() - 1).details().get(0).mesh();

        assertThat(IntStream.range(0, pavement.triangleCount()).mapToObj(triangle -> corners(pavement, triangle)[0]))
                .filteredOn(corner -> corner.y > 0.141f)
                .isNotEmpty()
                .allMatch(corner -> corner.z > -0.15f);
    }
}
