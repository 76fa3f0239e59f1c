package sirocco.render.light;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sirocco.core.random.Xoshiro;
import sirocco.core.scene.Camera;
import sirocco.render.frame.View;

class LightTilesTest {
    private static final int LIGHT = 70;

    private final View view = new View();
    private final LightTiles tiles = new LightTiles();

    @BeforeEach
    void look() {
        view.follow(new Camera(), 16f / 9, true);
    }

    @Test
    void everyPointThatALightReachesIsInOneOfItsTiles() {
        Xoshiro random = new Xoshiro(5);
        for (int trial = 0; trial < 300; trial++) {
            Vector3f centre = new Vector3f(random.range(-9, 9), random.range(-9, 9), random.range(-15, 4));
            float radius = random.range(0.5f, 8);
            tiles.clear();
            tiles.add(LIGHT, centre, radius, view);
            for (int i = 0; i < 100; i++) {
                Vector3f point = new Vector3f(random.gauss(), random.gauss(), random.gauss())
                        .normalize(0.999f * radius)
                        .add(centre);
                Vector3f screen = view.world.transformProject(point, new Vector3f());
                if (point.z < 0 && Math.abs(screen.x) < 1 && Math.abs(screen.y) < 1) {
                    assertThat(holdsLight(32 * (int) ((screen.y + 1) * 9) + (int) ((screen.x + 1) * 16)))
                            .isTrue();
                }
            }
        }
    }

    @Test
    void smallFarLightTakesFewTiles() {
        tiles.add(LIGHT, new Vector3f(3, 1, -40), 2, view);

        assertThat(IntStream.range(0, LightTiles.COUNT).filter(this::holdsLight).count())
                .isBetween(1L, 9L);
    }

    private boolean holdsLight(int tile) {
        return tiles.sets[4 * tile + LIGHT / 32] == 1 << (LIGHT % 32);
    }
}
