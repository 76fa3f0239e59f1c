package sirocco.render.street.village;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.render.street.TestLevels.box;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.render.street.TestLevels;
import sirocco.render.street.pen.Drawing;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/** Levels are untrusted, so a piece may come in any size. */
class VillageDressingTest {
    private static final VillageDressing VILLAGE = new VillageDressing();
    private static final Neighbours TOWN =
            new Neighbours(new TestLevels(box(-4, -2, -4, 4, 9, 4)).finish(), gate -> List.of());

    static Stream<String> kinds() {
        return VILLAGE.pieces().keySet().stream().sorted();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aPieceOfNoSizeIsDrawnWithFiniteVertices(String kind) {
        for (Grade grade : Grade.values()) {
            for (Plot plot : List.of(
                    new Plot(kind, new Vector3f(), 0, 0, 0, 0, Integer.MAX_VALUE),
                    new Plot(kind, new Vector3f(), 0, 0.02f, 0.01f, 3, 0))) {
                float[] vertices = Drawing.of(
                                grade, 1, map -> VILLAGE.pieces().get(kind).draw(map, TOWN, plot))
                        .mesh
                        .build()
                        .vertices();

                assertThat(IntStream.range(0, vertices.length).allMatch(i -> Float.isFinite(vertices[i])))
                        .as("%s at %s", plot, grade)
                        .isTrue();
            }
        }
    }
}
