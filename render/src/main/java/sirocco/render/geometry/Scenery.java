package sirocco.render.geometry;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.lwjgl.BufferUtils;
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
    private final MeshBuffer buffer;
    private final ChunkSet standing;
    private final ChunkSet ground;
    private final List<PropSet> props;
    private final MeshRange speck;

    /** The fixtures that some chunk or instance follows. */
    private final int[] followed;

    private final FloatBuffer placed;

    /** The first instance of every draw leaves a mesh where it is, for the chunks. */
    private final float[] unmoved = new float[PropSet.FLOATS];

    public Scenery(Gpu gpu, Street street) {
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
        standing = new ChunkSet(casters, stored);
        ground = new ChunkSet(others, stored);
        props = street.props().stream().map(prop -> new PropSet(prop, stored)).toList();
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
        placed = BufferUtils.createFloatBuffer((1 + instances) * PropSet.FLOATS);
        PropSet.describe(new Matrix4f(), new Vector3f(1), unmoved, 0);
    }

    /** Draws one of several equal parts of what casts shadows, so that a large job can be spread over frames. */
    public void drawStanding(DrawFilter sieve, FixturePhases fixtures, int part, int parts) {
        placed.clear().put(unmoved);
        for (int prop = part; prop < props.size(); prop += parts) {
            props.get(prop).sift(sieve, fixtures, placed);
        }
        buffer.place(placed.flip());
        for (int prop = part; prop < props.size(); prop += parts) {
            props.get(prop).draw(buffer);
        }
        standing.draw(buffer, sieve, fixtures, part, parts);
    }

    void drawAll(DrawFilter sieve, FixturePhases fixtures) {
        drawStanding(sieve, fixtures, 0, 1);
        ground.draw(buffer, sieve, fixtures, 0, 1);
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
        buffer.place(placed.clear().put(unmoved).flip());
        buffer.draw(speck, 0, 1);
    }
}
