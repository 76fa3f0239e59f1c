package sirocco.baseline.street;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.config.Preset;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Level;
import sirocco.core.level.Placement;
import sirocco.core.level.SpawnPoint;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.mesh.Mesh;
import sirocco.core.view.Units;
import sirocco.render.street.Box;
import sirocco.render.street.Chunk;
import sirocco.render.street.Street;
import sirocco.render.street.StreetDressing;
import sirocco.render.street.check.DressingCheck;
import sirocco.world.Maps;

/** The layout and its dressing are written apart, so these tests hold them to each other. */
class DressedTownTest {
    private static final Level LEVEL = Maps.market();
    private static final Street STREET = StreetDressing.build(LEVEL, Preset.LOW);

    /** Metres by which a recess or an open shelf may part what is seen from what stops a bullet. */
    private static final float TOLERANCE = 0.5f;

    @Test
    void whatStopsABulletAtChestHeightIsSeenThere() {
        List<String> unseen = new ArrayList<>();
        int tested = 0;
        for (SpawnPoint spawn : LEVEL.spawns()) {
            Vector3f eye = new Vector3f(Units.real(spawn.x()), Units.real(spawn.y()) + 1.4f, Units.real(spawn.z()));
            for (int bearing = 0; bearing < 24; bearing++) {
                Vector3f look = new Vector3f(0, 0, -1).rotateY(bearing * 0.2618f + 0.05f);
                float wall = toWall(eye, look);
                if (wall < 30) {
                    tested++;
                    if (toMesh(eye, look, wall + TOLERANCE) > wall + TOLERANCE && isSquareOn(eye, look, wall)) {
                        unseen.add(eye + " along " + look);
                    }
                }
            }
        }
        assertThat(tested).isGreaterThan(800);
        assertThat(unseen).isEmpty();
    }

    @Test
    void everyDoorwayAndWindowCanBeSeenThroughOnceItsFixtureIsBroken() {
        List<Placement> holes = LEVEL.placements().stream()
                .filter(piece -> piece.kind().equals("DOORWAY") || piece.kind().equals("WINDOW"))
                .toList();
        assertThat(holes).hasSizeGreaterThan(40).allSatisfy(hole -> {
            Vec out = new Vec().look(hole.yaw(), 0);
            Vector3f inward = new Vector3f(-Units.real(out.x), 0, -Units.real(out.z));
            Vector3f from = new Vector3f(Units.real(hole.x()), Units.real(hole.y()) + 1.3f, Units.real(hole.z()))
                    .fma(-0.4f, inward);
            assertThat(toMesh(from, inward, 1, FixturePhase.BROKEN)).isGreaterThan(0.8f);
        });
    }

    @Test
    void whatAFixtureHidesIsHiddenByItsMeshUntilItBreaks() {
        List<Fixture> screens = LEVEL.fixtures().stream()
                .filter(fixture -> fixture.kind().barsTheWay() && fixture.kind() != Fixture.Kind.POTS)
                .toList();

        assertThat(screens).hasSizeGreaterThan(60).allSatisfy(fixture -> {
            Box box = Box.of(fixture.bounds(LEVEL));
            Vec front = new Vec().look(fixture.piece().yaw(), 0);
            Vector3f inward = Units.real(front, new Vector3f()).negate();
            float before = Units.real(fixture.piece().depth()) / 2 + 0.05f;
            Vector3f from = box.middle().fma(-before, inward);
            assertThat(toMesh(from, inward, before, FixturePhase.WHOLE)).isLessThan(before);
            assertThat(toMesh(from, inward, before, FixturePhase.BROKEN)).isGreaterThan(before);
        });
    }

    @Test
    void eachDoorHasTwoLeavesThatSwingOppositeWays() {
        for (int index = 0; index < LEVEL.fixtures().size(); index++) {
            int fixture = index;
            Stream<Float> swings = STREET.props().stream()
                    .flatMap(prop -> prop.instances().stream())
                    .filter(leaf -> leaf.showing().fixture() == fixture
                            && leaf.showing().swing() != 0)
                    .map(leaf -> Math.signum(leaf.showing().swing()));
            boolean door = LEVEL.fixtures().get(index).kind() == Fixture.Kind.DOOR;
            assertThat(swings).isEqualTo(door ? List.of(-1f, 1f) : List.of());
        }
    }

    @Test
    void theMarketsDressingHasNoFlaw() {
        DressingCheck check = DressingCheck.of(LEVEL, STREET);

        assertThat(check.eyes()).isGreaterThan(6000);
        assertThat(check.flaws()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"yard", "quay"})
    void anExampleMapsDressingHasNoFlaw(String name) {
        DressingCheck check = DressingCheck.of(
                Maps.load("../docs/examples/maps/" + name + ".json").level(), Preset.LOW);

        assertThat(check.eyes()).isPositive();
        assertThat(check.flaws()).isEmpty();
    }

    @Test
    void aMedinaThatBeganAsAGeneratedTownHasNoFlaw() {
        DressingCheck check = DressingCheck.of(Maps.load("tannery").level(), Preset.LOW);

        assertThat(check.eyes()).isGreaterThan(1000);
        assertThat(check.flaws()).isEmpty();
    }

    @Test
    void everyBalconyAndOrielIsDrawnWhereItStopsBullets() {
        List<Placement> projections = LEVEL.placements().stream()
                .filter(piece -> piece.kind().equals("BALCONY") || piece.kind().equals("ORIEL"))
                .toList();

        assertThat(projections).hasSizeGreaterThan(40).allSatisfy(piece -> {
            Vector3f below = new Vector3f(Units.real(piece.x()), Units.real(piece.y()) - 0.6f, Units.real(piece.z()))
                    .add(0.11f, 0, 0.11f);
            Vector3f up = new Vector3f(0, 1, 0);
            assertThat(toWall(below, up)).isBetween(0.45f, 0.61f).isCloseTo(toMesh(below, up, 1), within(0.06f));
        });
    }

    @Test
    void theLowPresetsDistantTownStaysLight() {
        int triangles = STREET.chunks().stream()
                .flatMap(chunk -> chunk.details().stream())
                .filter(detail -> Float.isInfinite(detail.range()))
                .mapToInt(detail -> detail.mesh().triangleCount())
                .sum();
        assertThat(triangles).isBetween(20_000, 65_000);
        assertThat(STREET.props()).hasSizeLessThanOrEqualTo(20);
    }

    /** A grazing ray runs far along a recess, and says nothing of its depth. */
    private static boolean isSquareOn(Vector3f eye, Vector3f look, float wall) {
        return Stream.of(-0.1f, 0.1f)
                .allMatch(aside ->
                        Math.abs(toWall(new Vector3f(eye).add(aside * look.z, 0, -aside * look.x), look) - wall)
                                < 0.07f);
    }

    private static float toWall(Vector3f eye, Vector3f look) {
        float nearest = Float.POSITIVE_INFINITY;
        Vector2f span = new Vector2f();
        for (Brush brush : LEVEL.brushes()) {
            Bounds box = brush.bounds();
            if ((brush.blocks() & Brush.BULLETS) != 0
                    && brush.cuts().isEmpty()
                    && Intersectionf.intersectRayAab(
                            eye,
                            look,
                            new Vector3f(box.minX(), box.minY(), box.minZ()).div(Fixed.ONE),
                            new Vector3f(box.maxX(), box.maxY(), box.maxZ()).div(Fixed.ONE),
                            span)) {
                nearest = Math.min(nearest, span.x);
            }
        }
        return nearest;
    }

    /** The distance to the first triangle that faces the eye, of the chunks within {@code reach}. */
    private static float toMesh(Vector3f eye, Vector3f look, float reach) {
        return toMesh(eye, look, reach, FixturePhase.WHOLE);
    }

    /** The same with every fixture in one phase. */
    private static float toMesh(Vector3f eye, Vector3f look, float reach, FixturePhase phase) {
        float nearest = Float.POSITIVE_INFINITY;
        Vector2f span = new Vector2f();
        for (Chunk chunk : STREET.chunks()) {
            Box box = chunk.bounds();
            if (!Intersectionf.intersectRayAab(
                            eye,
                            look,
                            new Vector3f(box.minX(), box.minY(), box.minZ()),
                            new Vector3f(box.maxX(), box.maxY(), box.maxZ()),
                            span)
                    || span.x > reach
                    || !phase.isIn(chunk.showing().phases())) {
                continue;
            }
            Mesh mesh = chunk.details().get(0).mesh();
            for (int i = 0; i < mesh.indices().length; i += 3) {
                float hit = Intersectionf.intersectRayTriangleFront(
                        eye, look, corner(mesh, i), corner(mesh, i + 1), corner(mesh, i + 2), 1e-7f);
                nearest = hit < 0 ? nearest : Math.min(nearest, hit);
            }
        }
        return nearest;
    }

    private static Vector3f corner(Mesh mesh, int index) {
        int at = mesh.indices()[index] * Mesh.STRIDE;
        return new Vector3f(mesh.vertices()[at], mesh.vertices()[at + 1], mesh.vertices()[at + 2]);
    }
}
