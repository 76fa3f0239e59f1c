package sirocco.fx.sculpt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;

class HullTest {
    private static final float RADIUS = 50;
    private static final DistanceFunction BALL = DistanceFunctions.ball(new Vector3f(), RADIUS);
    private static final Hull FULL = Hull.of(BALL, new Vector3f(-60), new Vector3f(60), 4);

    @Test
    void ballComesOutRoundAndFacingOutward() {
        assertThat(volume(FULL)).isCloseTo(4.0 / 3 * Math.PI * RADIUS * RADIUS * RADIUS, withinPercentage(1));
    }

    @Test
    void reducedHullKeepsItsBudgetAndItsBulk() {
        Hull reduced = FULL.reduced(120);

        assertThat(drawn(reduced).triangleCount()).isBetween(110, 120);
        assertThat(volume(reduced)).isCloseTo(volume(FULL), withinPercentage(5));
    }

    @Test
    void solidThatLeavesTheGridIsClosedThere() {
        Hull half = Hull.of(BALL, new Vector3f(-60, 1, -60), new Vector3f(60), 1);

        assertThat(volume(half)).isCloseTo(volume(FULL) / 2, withinPercentage(8));
    }

    @Test
    void panelIsCutExactlyAtItsBoundsAndLifted() {
        MeshBuilder mesh = new MeshBuilder();
        FULL.reduced(400).panel(mesh, 5, false, DistanceFunctions.band(0, 20));
        List<Vector3f> points = IntStream.range(0, mesh.vertexCount())
                .mapToObj(i -> Vertices.read(mesh, i, Mesh.POSITION))
                .toList();

        assertThat(points).allSatisfy(point -> assertThat(point.length()).isCloseTo(RADIUS + 5, within(1.5f)));
        assertThat(points.stream().mapToDouble(point -> point.y).min().orElseThrow())
                .isCloseTo(0, within(0.3));
        assertThat(points.stream().mapToDouble(point -> point.y).max().orElseThrow())
                .isCloseTo(22, within(0.3));
    }

    @Test
    void skinPassesFromOneBoneToTheNextAtTheirJoint() {
        Clay finger = new Clay()
                .add(
                        1,
                        0,
                        DistanceFunctions.limb(DistanceFunctions.at(0, -40, 0), 10, DistanceFunctions.at(0, 0, 0), 10))
                .add(
                        2,
                        0,
                        DistanceFunctions.limb(DistanceFunctions.at(0, 0, 0), 10, DistanceFunctions.at(0, 40, 0), 10));
        MeshBuilder mesh = new MeshBuilder();
        mesh.vertex(DistanceFunctions.at(10, 0, 0), DistanceFunctions.at(1, 0, 0), 0, 0);
        mesh.vertex(DistanceFunctions.at(10, 30, 0), DistanceFunctions.at(1, 0, 0), 0, 0);
        finger.bind(mesh, 0, 5);

        assertThat(mesh.get(0, Mesh.WEIGHTS)).isCloseTo(0.5f, within(0.01f));
        assertThat(mesh.get(1, Mesh.BONES)).isEqualTo(2);
        assertThat(mesh.get(1, Mesh.WEIGHTS)).isEqualTo(1);
    }

    private static Mesh drawn(Hull hull) {
        MeshBuilder mesh = new MeshBuilder();
        hull.draw(mesh);
        return mesh.build();
    }

    private static double volume(Hull hull) {
        MeshBuilder mesh = new MeshBuilder();
        hull.draw(mesh);
        int[] corners = mesh.build().indices();
        double volume = 0;
        for (int i = 0; i < corners.length; i += 3) {
            Vector3f a = Vertices.read(mesh, corners[i], Mesh.POSITION);
            volume += a.cross(Vertices.read(mesh, corners[i + 1], Mesh.POSITION))
                            .dot(Vertices.read(mesh, corners[i + 2], Mesh.POSITION))
                    / 6;
        }
        return volume;
    }
}
