package sirocco.render.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.random.Xoshiro;
import sirocco.core.scene.Camera;
import sirocco.render.frame.View;
import sirocco.render.street.Box;

class SightTest {
    /** A wall across the view at ten metres, with a doorway in its middle. */
    private static final List<Box> WALLS = List.of(
            new Box(-30, -5, -10.4f, -0.6f, 9, -10),
            new Box(0.6f, -5, -10.4f, 30, 9, -10),
            new Box(-0.6f, 1, -10.4f, 0.6f, 9, -10));

    private final View view = new View();

    private ViewCuller look(Camera camera) {
        view.follow(camera, 16f / 9, true);
        ViewCuller sight = new ViewCuller(WALLS);
        sight.look(view);
        return sight;
    }

    @Test
    void leavesOutWhatIsBehindTheEyeOrAWall() {
        ViewCuller sight = look(new Camera());

        assertThat(sight.admits(0, 0, 5, 1, 1, 1)).isFalse();
        assertThat(sight.admits(8, 0, -20, 1, 1, 1)).isFalse();
        assertThat(sight.admits(0, 6, -20, 3, 1, 1))
                .as("behind the seam of two walls")
                .isFalse();
    }

    @Test
    void keepsWhatShowsThroughADoorOrTouchesAWall() {
        ViewCuller sight = look(new Camera());

        assertThat(sight.admits(0, 0, -40, 0.2f, 0.2f, 0.2f)).isTrue();
        assertThat(sight.admits(5, 0, -10.01f, 1, 1, 0.01f)).isTrue();
    }

    @Test
    void neverLeavesOutAPointThatCanBeSeen() {
        Xoshiro random = new Xoshiro(3);
        int hidden = 0;
        for (int trial = 0; trial < 60; trial++) {
            Camera camera = new Camera();
            camera.position.set(random.range(-8, 8), random.range(0, 12), random.range(-9.7f, 5));
            camera.look(random.range(-1.5f, 1.5f), random.range(-0.6f, 0.6f), random.range(-0.3f, 0.3f));
            ViewCuller sight = look(camera);
            for (int i = 0; i < 300; i++) {
                Vector3f point = new Vector3f(view.forward)
                        .fma(random.range(-1, 1) * view.halfView.x, view.right)
                        .fma(random.range(-1, 1) * view.halfView.y, view.up)
                        .mul(random.range(1, 50))
                        .add(view.eye);
                if (!sight.admits(point.x, point.y, point.z, 0.1f, 0.1f, 0.1f)) {
                    assertThat(WALLS).anyMatch(wall -> blocks(wall, point));
                    hidden++;
                }
            }
        }
        assertThat(hidden).isGreaterThan(3000);
    }

    private boolean blocks(Box wall, Vector3f point) {
        Vector3f min = new Vector3f(wall.minX(), wall.minY(), wall.minZ());
        Vector3f max = new Vector3f(wall.maxX(), wall.maxY(), wall.maxZ());
        return Intersectionf.intersectLineSegmentAab(view.eye, point, min, max, new Vector2f())
                != Intersectionf.OUTSIDE;
    }
}
