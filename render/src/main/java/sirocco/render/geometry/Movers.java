package sirocco.render.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.mesh.Mesh;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Pool;
import sirocco.render.frame.Frame;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.VectorTable;
import sirocco.render.material.Paintwork;

/** The scene's draws on the GPU: soldiers, guns and whatever else moves. Draws of one mesh share a call. */
public final class Movers {
    /** An instance is the rows of its transform, its tint with its first bone, the rows of its last transform, and its camouflage. */
    private static final int VECTORS = 8;

    private static final int FLOATS = 4 * VECTORS;
    private static final int RIGID = -1;

    /** Which draws a view takes. */
    public enum Layer {
        SEEN,
        IN_HAND,
        GLASS,
        CASTERS,
        /** The casters without the player's own body. */
        OTHER_CASTERS;

        boolean holds(Draw draw) {
            boolean inWorld = !draw.glass && !draw.inHand;
            return switch (this) {
                case SEEN -> inWorld && !draw.shadowOnly;
                case IN_HAND -> draw.inHand && !draw.glass;
                case GLASS -> draw.glass;
                case CASTERS -> inWorld && !draw.shadowless;
                case OTHER_CASTERS -> inWorld && !draw.shadowless && !draw.shadowOnly;
            };
        }
    }

    private final List<Mesh> meshes;
    private final MeshBuffer buffer;
    private final VectorTable bones;
    private final Boxes bounds = new Boxes(Poses.MAX_DRAWS);
    private final float[] instances = new float[Poses.MAX_DRAWS * FLOATS];
    private final float[] placed = new float[Poses.MAX_DRAWS * FLOATS];

    /** Each draw's mesh times the most draws plus its own number, in rising order. */
    private final int[] order = new int[Poses.MAX_DRAWS];

    /** The meshes of the draws that a view admitted. */
    private final int[] admitted = new int[Poses.MAX_DRAWS];

    private final DrawBounds extent = new DrawBounds();
    private Pool<Draw> draws = new Pool<>(Draw::new);
    private List<MeshRange> models = List.of();
    private List<DrawBounds.Ball> balls = List.of();
    private Poses poses = new Poses();
    private Poses lastPoses = new Poses();

    /** Takes the list of meshes by handle, which may still grow. */
    public Movers(Gpu gpu, List<Mesh> meshes) {
        this.meshes = meshes;
        buffer = new MeshBuffer(gpu, true, VECTORS);
        bones = new VectorTable(gpu, "boneTable", Poses.MAX_BONES * Poses.BONE_FLOATS / 4);
    }

    /** Takes in a frame's draws. */
    void pose(Frame frame) {
        if (models.size() != meshes.size() + 1) {
            models = buffer.store(Stream.concat(meshes.stream(), Stream.of(WarmUpFrame.TRIANGLE))
                    .toList());
            balls = meshes.stream().map(DrawBounds.Ball::around).toList();
        }
        Poses spare = lastPoses;
        lastPoses = poses;
        poses = spare;
        poses.clear();
        draws = frame.scene.draws;
        for (int i = 0; i < draws.size() && poses.add(draws.get(i)); i++) {
            Draw draw = draws.get(i);
            int last = frame.cut ? -1 : lastPoses.find(draw, i);
            describe(i, last < 0 ? poses : lastPoses, last < 0 ? i : last);
            extent.measure(draw, balls.get(draw.mesh), bounds, i);
            order[i] = draw.mesh * Poses.MAX_DRAWS + i;
        }
        Arrays.sort(order, 0, poses.count());
        bones.add(poses.bones, 0, poses.firstBone[poses.count()] * Poses.BONE_FLOATS)
                .send();
    }

    private void describe(int index, Poses before, int last) {
        Draw draw = draws.get(index);
        int at = index * FLOATS;
        PropSet.describe(draw.transform, draw.tint, instances, at);
        instances[at + PropSet.FLOATS - 1] = draw.bones.isEmpty() ? RIGID : poses.firstBone[index];
        System.arraycopy(before.transforms, last * Poses.ROWS, instances, at + PropSet.FLOATS, Poses.ROWS);
        Paintwork.pack(draw.camouflage, instances, at + PropSet.FLOATS + Poses.ROWS);
        poses.follow(index, before, last);
    }

    /** Draws a layer with the program in use: all of it, or what a sieve admits. */
    public void draw(Layer layer, @Nullable DrawFilter sieve) {
        int count = 0;
        for (int place = 0; place < poses.count(); place++) {
            int index = order[place] % Poses.MAX_DRAWS;
            if (layer.holds(draws.get(index)) && (sieve == null || bounds.passes(index, sieve))) {
                System.arraycopy(instances, index * FLOATS, placed, count * FLOATS, FLOATS);
                admitted[count++] = order[place] / Poses.MAX_DRAWS;
            }
        }
        if (count > 0) {
            buffer.place(placed, count);
        }
        int first = 0;
        for (int next = 1; next <= count; next++) {
            if (next == count || admitted[next] != admitted[first]) {
                buffer.draw(models.get(admitted[first]), first, next - first);
                first = next;
            }
        }
    }

    /** Draws a triangle as two instances in turn, so that the driver finishes the program as frames will use it. */
    public void rehearse() {
        float[] unmoved = new float[FLOATS];
        PropSet.describe(new Matrix4f(), new Vector3f(1), unmoved, 0);
        unmoved[PropSet.FLOATS - 1] = RIGID;
        MeshBuffer.putRows(new Matrix4f(), unmoved, PropSet.FLOATS);
        System.arraycopy(unmoved, 0, placed, 0, FLOATS);
        System.arraycopy(unmoved, 0, placed, FLOATS, FLOATS);
        buffer.place(placed, 2);
        buffer.draw(models.get(models.size() - 1), 0, 1);
        buffer.draw(models.get(models.size() - 1), 1, 1);
    }
}
