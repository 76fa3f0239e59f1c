package sirocco.render.street.harbour;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Mesh;
import sirocco.render.street.TestLevels;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.pen.Drawing;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.WallFace;

class HarbourDressingTest {
    private static final HarbourDressing HARBOUR = new HarbourDressing();
    private static final Neighbours TOWN =
            new Neighbours(new TestLevels(TestLevels.box(-20, -2, -20, 20, 30, 20)).finish(), gate -> List.of());
    private static final List<Vector3f> SIZES = List.of(
            new Vector3f(), new Vector3f(0.01f), new Vector3f(9, 0, 0), new Vector3f(0, 9, 0), new Vector3f(7, 8, 5));

    static Stream<String> kinds() {
        return Stream.concat(HARBOUR.pieces().keySet().stream().sorted(), Stream.of("BUILDING", "SHED"));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void everyPieceDrawsAtAnySizeAndGrade(String kind) {
        int variant = Integer.MAX_VALUE;
        for (Grade grade : Grade.values()) {
            for (Vector3f size : SIZES) {
                Plot plot = new Plot(kind, new Vector3f(), 0, size.x, size.y, size.z, variant--);

                Mesh mesh =
                        Drawing.of(grade, variant, map -> draw(map, plot)).mesh.build();

                assertThat(IntStream.range(0, mesh.vertices().length).allMatch(i -> Float.isFinite(mesh.vertices()[i])))
                        .as("%s at %s", grade, size)
                        .isTrue();
                assertThat(mesh.triangleCount()).isGreaterThanOrEqualTo(size.z > 1 ? 1 : 0);
            }
        }
    }

    @Test
    void aSignLeavesOutWhatTheAlphabetLacks() {
        assertThat(written(" Pilot's «Öffice» 2!")).isEqualTo(written("PILOTS FFICE 2"));
        assertThat(written("PILOTS FFICE 2")).isNotEmpty();
        assertThat(written("港")).isEmpty();
    }

    private static float[] written(String text) {
        return Drawing.of(Grade.FINE, 0, pen -> HarbourSigns.write(pen, text, 3, 0.3f))
                .mesh
                .build()
                .vertices();
    }

    private static void draw(Pen map, Plot plot) {
        if (plot.is(Piece.BUILDING) || plot.is(Piece.SHED)) {
            HARBOUR.facade(WallFace.of(map, TOWN, plot, 0));
            HARBOUR.roof(map, TOWN, plot);
        } else {
            HARBOUR.pieces().get(plot.kind()).draw(map, TOWN, plot);
        }
    }
}
