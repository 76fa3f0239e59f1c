package sirocco.core.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ShapesTest {
    static Stream<Arguments> solids() {
        return Stream.of(
                solid("box", 6, mesh -> Solids.box(mesh, 1, 2, 3)),
                solid("mirrored box", 6, mesh -> Solids.box(mesh.scale(-1, 1, 1), 1, 2, 3)),
                solid("bevelled box", 5.97, mesh -> Solids.bevelledBox(mesh, 1, 2, 3, 0.05f)),
                solid("cylinder", 2 * Math.PI, mesh -> Solids.cylinder(mesh, 1, 2, 96)),
                solid("cone", Math.PI, mesh -> Solids.cone(mesh, 1, 0, 3, 96)),
                solid("sphere", 4 * Math.PI / 3, mesh -> Solids.sphere(mesh, 1, 96)),
                solid("concave", 3, mesh -> Solids.extrude(mesh, 1, 0.01f, 0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2)),
                solid("clockwise", 3, mesh -> Solids.extrude(mesh, 1, 0, 0, 2, 1, 2, 1, 1, 2, 1, 2, 0, 0, 0)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("solids")
    void solidEnclosesItsVolumeAndFacesOutward(String name, double volume, Mesh mesh) {
        double enclosed = 0;
        for (int i = 0; i < mesh.indices().length; i += 3) {
            enclosed += part(mesh, i, Mesh.POSITION).dot(front(mesh, i)) / 6;
        }
        assertThat(enclosed).isCloseTo(volume, within(0.02));
        assertNormalsFollowWinding(mesh);
    }

    @Test
    void tubesAndSheetsFaceTheWayOfTheirNormals() {
        MeshBuilder mesh = new MeshBuilder();
        Surfaces.sweep(mesh, List.of(new Vector3f(), new Vector3f(0, 1, 0), new Vector3f(1, 2, 0)), 0.1f, 8);
        Surfaces.twoSidedPatch(mesh, 4, 4, (u, v) -> new Vector3f(u, v, u * v));
        Surfaces.polygon(mesh, new Vector3f(), new Vector3f(1, 0, 0), new Vector3f(0, 0, -1));
        assertThat(mesh.build().triangleCount()).isEqualTo(32 + 64 + 1);
        assertNormalsFollowWinding(mesh.build());
    }

    private static void assertNormalsFollowWinding(Mesh mesh) {
        for (int i = 0; i < mesh.indices().length; i++) {
            assertThat(part(mesh, i, Mesh.NORMAL).dot(front(mesh, i - i % 3))).isPositive();
        }
    }

    private static Arguments solid(String name, double volume, Consumer<MeshBuilder> shape) {
        MeshBuilder mesh = new MeshBuilder();
        shape.accept(mesh);
        return arguments(name, volume, mesh.build());
    }

    private static Vector3f front(Mesh mesh, int corner) {
        Vector3f first = part(mesh, corner, Mesh.POSITION);
        return part(mesh, corner + 1, Mesh.POSITION)
                .sub(first)
                .cross(part(mesh, corner + 2, Mesh.POSITION).sub(first));
    }

    private static Vector3f part(Mesh mesh, int corner, int part) {
        int at = mesh.indices()[corner] * Mesh.STRIDE + part;
        return new Vector3f(mesh.vertices()[at], mesh.vertices()[at + 1], mesh.vertices()[at + 2]);
    }
}
