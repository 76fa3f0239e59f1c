package sirocco.render.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sirocco.core.random.Xoshiro;
import sirocco.core.scene.Camera;
import sirocco.render.frame.View;
import sirocco.render.street.Box;

class CullingTreeTest {
    private static final int THINGS = 3000;

    private final Xoshiro random = new Xoshiro(5);

    private Box box(float side) {
        float x = random.range(-60, 60);
        float y = random.range(0, 8);
        float z = random.range(-60, 60);
        return new Box(x, y, z, x + random.range(0, side), y + random.range(0, side), z + random.range(0, side));
    }

    @Test
    void findsAllThatAViewDrawsAndPassesOverMostOfTheRest() {
        List<CullingTree.Item> things = IntStream.range(0, THINGS)
                .mapToObj(i ->
                        new CullingTree.Item(i, box(2), i % 9 == 0 ? Float.POSITIVE_INFINITY : random.range(8, 60)))
                .toList();
        Boxes boxes = Boxes.of(things.stream().map(CullingTree.Item::bounds).toList());
        CullingTree tree = new CullingTree(things);
        ViewCuller sight =
                new ViewCuller(IntStream.range(0, 60).mapToObj(i -> box(12)).toList());
        BitSet candidates = new BitSet();
        int drawn = 0;
        for (int trial = 0; trial < 40; trial++) {
            Camera camera = new Camera();
            camera.position.set(random.range(-50, 50), 2, random.range(-50, 50));
            camera.look(random.range(-3, 3), random.range(-0.5f, 0.5f), 0);
            View view = new View();
            view.follow(camera, 16f / 9, true);
            sight.look(view);

            tree.findCandidates(sight, candidates);

            int[] wanted = IntStream.range(0, THINGS)
                    .filter(i -> boxes.distance(i, sight) < things.get(i).range() && boxes.passes(i, sight))
                    .toArray();
            assertThat(IntStream.of(wanted).filter(i -> !candidates.get(i))).isEmpty();
            assertThat(candidates.cardinality()).isLessThan(THINGS / 3);
            drawn += wanted.length;
        }
        assertThat(drawn).isGreaterThan(2000);
    }
}
