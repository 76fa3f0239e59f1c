package sirocco.render.shadow;

import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;

import java.util.List;
import org.joml.Vector3f;
import sirocco.core.scene.Draw;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Target;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.VectorTable;
import sirocco.render.gl.VertexArray;

/** Darkens the ground under each figure, in one draw. It stands in for ambient occlusion, and for far shadows. */
public final class BlobShadowPass implements Pass {
    private static final int CORNERS = 6;
    private static final int MOST_BLOBS = 64;

    private final Program program;
    private final VectorTable table;
    private final VertexArray noVertices;
    private final Vector3f hips = new Vector3f();

    public BlobShadowPass(Gpu gpu) {
        program = gpu.program("shadow/blob.vert.glsl", "shadow/blob.frag.glsl");
        table = new VectorTable(gpu, "blobTable", MOST_BLOBS + 1);
        noVertices = gpu.vertexArray();
    }

    @Override
    public String name() {
        return "blob shadows";
    }

    @Override
    public List<Target> inputs() {
        return List.of(Target.DISTANCE, Target.NORMAL);
    }

    @Override
    public List<Target> outputs() {
        return List.of(Target.COLOUR);
    }

    @Override
    public void run(Frame frame) {
        int count = 0;
        for (int i = 0; i < frame.scene.draws.size() && count < MOST_BLOBS; i++) {
            Draw draw = frame.scene.draws.get(i);
            if (draw.figure && !draw.shadowOnly && !draw.shadowless) {
                table.add(draw.transform.getTranslation(hips), 0);
                count++;
            }
        }
        if (frame.rehearsal) {
            table.add(frame.view.eye.fma(3, frame.view.forward, hips), 0);
            count++;
        }
        table.send();
        if (count > 0) {
            Blend.MULTIPLY.apply();
            program.use();
            noVertices.draw(GL_TRIANGLES, 0, CORNERS * count, 1);
        }
    }
}
