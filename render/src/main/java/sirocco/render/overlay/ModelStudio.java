package sirocco.render.overlay;

import static org.lwjgl.opengl.GL41C.*;

import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import sirocco.core.mesh.Mesh;
import sirocco.core.overlay.ModelView;
import sirocco.render.frame.Frame;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Depth;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.GpuBuffer;
import sirocco.render.gl.Program;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;
import sirocco.render.gl.VertexArray;
import sirocco.render.material.Paintwork;

/** Draws the overlay's model into a picture of its own, in a light that no hour or weather changes, and lays that over the frame. */
final class ModelStudio {
    private static final int WIDTH = 1536;
    private static final int HEIGHT = 768;

    /** Texels along each side of a pixel, as far as the picture has room for them. They smooth the edges. */
    private static final int OVERSAMPLING = 2;

    private static final float NEAR_METRES = 0.05f;
    private static final float FAR_METRES = 20;

    private final Program shading;
    private final Program laying;
    private final Gpu gpu;
    private final GpuBuffer vertices;
    private final GpuBuffer indices;
    private final VertexArray array;
    private final Texture picture;
    private final Framebuffer target;
    private final Matrix4f projection = new Matrix4f();
    private final float[] paintwork = new float[4];
    private @Nullable Mesh stored;

    ModelStudio(Gpu gpu) {
        this.gpu = gpu;
        shading = gpu.program("overlay/model.vert.glsl", "overlay/model.frag.glsl");
        laying = gpu.screenProgram("overlay/picture.frag.glsl");
        vertices = gpu.buffer();
        indices = gpu.buffer();
        int stride = Mesh.STRIDE * Float.BYTES;
        array = gpu.vertexArray()
                .indices(indices)
                .floats(0, vertices, 3, stride, Mesh.POSITION * Float.BYTES)
                .floats(1, vertices, 3, stride, Mesh.NORMAL * Float.BYTES)
                .floats(2, vertices, 3, stride, Mesh.COLOUR * Float.BYTES)
                .floats(3, vertices, 3, stride, Mesh.MATERIAL * Float.BYTES);
        picture = gpu.texture(TexelFormat.RGBA8, WIDTH, HEIGHT);
        target = gpu.framebuffer(picture, gpu.texture(TexelFormat.DEPTH24, WIDTH, HEIGHT));
    }

    @SuppressWarnings("ReferenceEquality") // A mesh is known by identity.
    void draw(ModelView model, Frame frame) {
        Mesh mesh = model.mesh;
        if (mesh == null) {
            return;
        }
        if (mesh != stored) {
            vertices.store(mesh.vertices());
            indices.store(mesh.indices());
            stored = mesh;
        }
        int width = Math.min(WIDTH, OVERSAMPLING * model.width);
        int height = Math.min(HEIGHT, OVERSAMPLING * model.height);
        target.clear(0, 0, 0, 0);
        glViewport(0, 0, width, height);
        Blend.REPLACE.apply();
        Depth.TEST_AND_WRITE.apply();
        glEnable(GL_CULL_FACE);
        projection.setPerspective(model.fieldOfView, (float) model.width / model.height, NEAR_METRES, FAR_METRES);
        Paintwork.pack(model.camouflage, paintwork, 0);
        shading.use()
                .set("toView", model.toView)
                .set("projection", projection)
                .set("paintwork", paintwork[0], paintwork[1], paintwork[2], paintwork[3]);
        array.drawIndexed(0, mesh.indices().length, 1);

        glDisable(GL_CULL_FACE);
        Depth.IGNORE.apply();
        Blend.PREMULTIPLIED.apply();
        frame.bindOutputs();
        glViewport(model.x, frame.height - model.y - model.height, model.width, model.height);
        laying.use()
                .set("picture", picture)
                .set("used", (float) width / WIDTH, (float) height / HEIGHT)
                .set("opacity", model.opacity);
        gpu.fillScreen();
        frame.bindOutputs();
    }
}
