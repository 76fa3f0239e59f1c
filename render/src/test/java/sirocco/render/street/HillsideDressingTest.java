package sirocco.render.street;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.render.street.TestLevels.box;
import static sirocco.render.street.TestLevels.metres;
import static sirocco.render.street.TestLevels.solid;
import static sirocco.render.street.pen.ShapeCurves.BOTH;

import java.util.List;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.core.config.Preset;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.core.level.Plane;
import sirocco.core.level.Surface;
import sirocco.core.mesh.Mesh;
import sirocco.render.street.check.DressingCheck;
import sirocco.render.street.check.Flaw;
import sirocco.render.street.pen.Drawing;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.site.GroundHeights;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/** A hillside of every kind of ground, off the origin: a terrace, a slope up to it, a sunken yard and the sea. */
class HillsideDressingTest {
    private static final Level HILLSIDE = new TestLevels(box(100, -6, 0, 124, 30, 16))
            .build(Piece.COBBLES, box(70, -6, -30, 106, 4, 46))
            .build(Piece.EARTH, box(106, -6, -30, 114, 2, 46))
            .place(Piece.SLOPE, box(106, 2, 0, 109, 4, 8), Surface.STONE.ordinal())
            .brush(new Brush(
                    box(106, -6, 0, 109, 4, 8),
                    List.of(new Plane(0, metres(0.9701), metres(0.2425), metres(3.8806))),
                    Surface.STONE,
                    Brush.SOLID))
            .build(Piece.ROAD, box(114, -6, -30, 120, -1, 46))
            .build(Piece.EARTH, box(120, -6, -30, 154, -4, 46))
            .place(Piece.WATER, box(120, -4, -30, 154, -2.5, 46), 0)
            .brush(new Brush(box(120, -4, -30, 154, 30, 46), List.of(), Surface.STONE, Brush.BODIES))
            .place(Piece.BUILDING, box(112, 2, 11, 117, 5.4, 16), 4)
            .brush(solid(box(112, -1, 11, 117, 5.4, 16)))
            .place(Piece.PITCHED_ROOF, box(112, 5.4, 11, 117, 6.5, 16), 4)
            .spawn(103, 4, 8)
            .finish();

    private static final Street STREET = StreetDressing.build(HILLSIDE, Preset.LOW);

    @ParameterizedTest
    @CsvSource({
        "103, 8, 4",
        "111, 8, 2",
        "107.5, 2, 3.5",
        "107.5, 6, 2.5",
        "117, 5, -1",
        "122, 8, -2.5",
        "700, 8, -2.5",
        "114, 13.5, 6.7"
    })
    void theTopIsDrawnAtItsHeight(float x, float z, float height) {
        assertThat(900 - toFront(new Vector3f(x + 0.01f, 900, z + 0.02f), new Vector3f(0, -1, 0)))
                .isCloseTo(height, within(0.1f));
    }

    @ParameterizedTest
    @CsvSource({"3.5, 9, 106", "2.2, 4, 109", "0.5, 5, 114", "-2, 5, 120", "0.5, 13, 117"})
    void everyDropHasAWall(float y, float z, float x) {
        assertThat(123 - toFront(new Vector3f(123, y, z + 0.01f), new Vector3f(-1, 0, 0)))
                .isCloseTo(x, within(0.1f));
    }

    @Test
    void noViewShowsAHole() {
        DressingCheck check = DressingCheck.of(HILLSIDE, STREET);

        assertThat(check.eyes()).isGreaterThan(200);
        assertThat(check.flaws(Flaw.Kind.BACK_FACE)).isEmpty();
        assertThat(check.flaws(Flaw.Kind.VOID)).isEmpty();
        assertThat(check.flaws(Flaw.Kind.FLOATING)).isEmpty();
    }

    @Test
    void aSmallPropLeansWithASlope() {
        Plot crate = new Plot(Piece.CRATE, new Vector3f(107.5f, 2.9f, 4), 1, 1, 1, 1, 0);
        GroundHeights ground = new Neighbours(HILLSIDE, gate -> List.of()).terrain();

        Drawing.of(Grade.FINE, 0, map -> {
            for (int side : BOTH) {
                Vector3f corner = ground.settle(map, crate).world(0.5f * side, 0, 0.5f);
                assertThat(corner.y).isCloseTo(ground.at(corner), within(0.001f));
            }
        });
    }

    @ParameterizedTest
    @EnumSource(Piece.class)
    void aPieceOfNoSizeOrAnyVariantIsDrawnWithoutFailing(Piece piece) {
        Level level = new TestLevels(box(-4, -2, -4, 4, 9, 4))
                .place(piece, box(0, 1, 0, 0, 1, 0), Integer.MAX_VALUE)
                .place(piece, box(1, 0, 1, 1.02, 0.01, 4), 0)
                .finish();

        assertThat(StreetDressing.build(level, Preset.LOW).chunks())
                .allMatch(chunk -> chunk.bounds().middle().isFinite());
    }

    private static float toFront(Vector3f from, Vector3f along) {
        float nearest = Float.POSITIVE_INFINITY;
        for (Chunk chunk : STREET.chunks()) {
            Mesh mesh = chunk.details().get(0).mesh();
            for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
                Vector3f[] corner = StreetDressingTest.corners(mesh, triangle);
                float hit =
                        Intersectionf.intersectRayTriangleFront(from, along, corner[0], corner[1], corner[2], 1e-7f);
                nearest = hit < 0 ? nearest : Math.min(nearest, hit);
            }
        }
        return nearest;
    }
}
