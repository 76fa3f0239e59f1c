package sirocco.render.geometry;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import sirocco.core.level.Fixture;
import sirocco.core.mesh.Mesh;
import sirocco.core.random.Xoshiro;
import sirocco.core.scene.FixturePhases;
import sirocco.render.gl.Gpu;
import sirocco.render.street.Chunk;
import sirocco.render.street.Instance;
import sirocco.render.street.Showing;
import sirocco.render.street.Street;

/** The street and its fixtures, on the GPU. It draws with whichever program is in use. */
public final class Scenery {
    /** Parts take turns at runs of so many things. Longer runs would make them uneven, and shorter ones cost draw calls. */
    private static final int RUN = 3;

    private final Gpu gpu;
    private final MeshBuffer buffer;
    private final ChunkSet standing;
    private final ChunkSet ground;
    private final PropSet[] props;
    private final CullingTree tree;
    private final BitSet candidates;
    private final MeshRange speck;

    /** The fixtures that some chunk or instance follows. */
    private final int[] followed;

    /** The first instance of every draw leaves a mesh where it is, for the chunks. */
    private final float[] placed;

    public Scenery(Gpu gpu, Street street) {
        this.gpu = gpu;
        Map<Boolean, List<Chunk>> byShadow =
                street.chunks().stream().collect(Collectors.partitioningBy(Chunk::castsShadow));
        List<Chunk> casters = byShadow.getOrDefault(true, List.of());
        List<Chunk> others = byShadow.getOrDefault(false, List.of());
        List<Mesh> meshes = new ArrayList<>(List.of(WarmUpFrame.TRIANGLE));
        Stream.concat(casters.stream(), others.stream())
                .forEach(chunk -> chunk.details().forEach(detail -> meshes.add(detail.mesh())));
        street.props().forEach(prop -> prop.details().forEach(detail -> meshes.add(detail.mesh())));
        buffer = new MeshBuffer(gpu, false, PropSet.VECTORS);
        Iterator<MeshRange> stored = buffer.store(meshes).iterator();
        speck = stored.next();
        List<CullingTree.Item> items = new ArrayList<>();
        standing = new ChunkSet(casters, stored, items);
        ground = new ChunkSet(others, stored, items);
        props = street.props().stream()
                .map(prop -> new PropSet(prop, stored, items))
                .toArray(PropSet[]::new);
        tree = new CullingTree(items);
        candidates = new BitSet(items.size());
        followed = Stream.concat(
                        street.chunks().stream().map(Chunk::showing),
                        street.props().stream()
                                .flatMap(prop -> prop.instances().stream())
                                .map(Instance::showing))
                .mapToInt(Showing::fixture)
                .filter(fixture -> fixture != Fixture.NONE)
                .distinct()
                .toArray();
        int instances = street.props().stream()
                .mapToInt(prop -> prop.instances().size())
                .sum();
        placed = new float[(1 + instances) * PropSet.FLOATS];
        PropSet.describe(new Matrix4f(), new Vector3f(1), placed, 0);
    }

    /** Draws one of several equal parts of what casts shadows, so that a large job can be spread over frames. */
    public void drawStanding(DrawFilter sieve, FixturePhases fixtures, int part, int parts) {
        tree.findCandidates(sieve, candidates);
        for (int run = 0; parts > 1 && run * RUN < candidates.length(); run++) {
            if (run % parts != part) {
                candidates.clear(run * RUN, (run + 1) * RUN);
            }
        }
        int instances = 1;
        for (PropSet prop : props) {
            instances = prop.sift(candidates, sieve, fixtures, placed, instances);
        }
        buffer.place(placed, instances);
        for (PropSet prop : props) {
            prop.draw(buffer);
        }
        gpu.startDrawing();
        standing.draw(buffer, candidates, sieve, fixtures);
    }

    void drawAll(DrawFilter sieve, FixturePhases fixtures) {
        drawStanding(sieve, fixtures, 0, 1);
        ground.draw(buffer, candidates, sieve, fixtures);
    }

    /** A number that changes whenever the fixtures change what is drawn, for pictures that are kept. */
    public int edition(FixturePhases fixtures) {
        int edition = 0;
        for (int fixture : followed) {
            edition = Xoshiro.mix(edition + fixtures.phase(fixture).ordinal())
                    + Float.floatToIntBits(fixtures.swing(fixture));
        }
        return edition;
    }

    /** Draws a triangle, so that the driver finishes the program. */
    public void rehearse() {
        buffer.place(placed, 1);
        buffer.draw(speck, 0, 1);
    }
}
