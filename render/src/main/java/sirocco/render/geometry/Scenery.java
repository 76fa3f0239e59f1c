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
import sirocco.core.mesh.Mesh;
import sirocco.render.gl.Gpu;
import sirocco.render.street.Chunk;
import sirocco.render.street.Street;

/** Everything that stands still, on the GPU. It draws with whichever program is in use. */
public final class Scenery {
    private final MeshBuffer buffer;
    private final ChunkSet standing;
    private final ChunkSet ground;
    private final List<PropSet> props;
    private final MeshRange speck;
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
        int instances = street.props().stream()
                .mapToInt(prop -> prop.instances().size())
                .sum();
        placed = BufferUtils.createFloatBuffer((1 + instances) * PropSet.FLOATS);
        PropSet.describe(new Matrix4f(), new Vector3f(1), unmoved, 0);
    }

    /** Draws one of several equal parts of what casts shadows, so that a large job can be spread over frames. */
    public void drawStanding(DrawFilter sieve, int part, int parts) {
        placed.clear().put(unmoved);
        for (int prop = part; prop < props.size(); prop += parts) {
            props.get(prop).sift(sieve, placed);
        }
        buffer.place(placed.flip());
        for (int prop = part; prop < props.size(); prop += parts) {
            props.get(prop).draw(buffer);
        }
        standing.draw(buffer, sieve, part, parts);
    }

    void drawAll(DrawFilter sieve) {
        drawStanding(sieve, 0, 1);
        ground.draw(buffer, sieve, 0, 1);
    }

    /** Draws a triangle, so that the driver finishes the program. */
    public void rehearse() {
        buffer.place(placed.clear().put(unmoved).flip());
        buffer.draw(speck, 0, 1);
    }
}
