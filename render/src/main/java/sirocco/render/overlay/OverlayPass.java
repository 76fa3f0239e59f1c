package sirocco.render.overlay;

import static org.lwjgl.opengl.GL41C.*;

import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.BufferUtils;
import sirocco.core.bus.EventBus;
import sirocco.core.image.Image;
import sirocco.core.mesh.Mesh;
import sirocco.core.overlay.Mask;
import sirocco.core.overlay.Overlay;
import sirocco.core.overlay.Quad;
import sirocco.core.vocabulary.Topics;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Target;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.GpuBuffer;
import sirocco.render.gl.Program;
import sirocco.render.gl.VertexArray;

/** Draws the HUD and the menus over the finished frame, in one call, and then their model. No setting changes it, so one serves for good. */
public final class OverlayPass implements Pass {
    /** The vec4 inputs of {@code quad.vert.glsl}, which two colours follow. */
    private static final int VECTORS = 5;

    private static final int COLOURS_AT = VECTORS * 4 * Float.BYTES;
    private static final int STRIDE = COLOURS_AT + 2 * Integer.BYTES;

    /** Quads past these are left out. A full scoreboard has a quarter as many. */
    private static final int MAX_QUADS = 8192;

    /** What a rehearsal shows as the model. */
    private static final Mesh ONE_TRIANGLE = new Mesh(new float[3 * Mesh.STRIDE], new int[] {0, 1, 2});

    private final Gpu gpu;
    private final EventBus bus;
    private final Program program;
    private final GpuBuffer buffer;
    private final VertexArray quads;
    private final Atlas atlas;
    private final ModelStudio studio;
    private final Overlay overlay;
    private final ByteBuffer data = BufferUtils.createByteBuffer(MAX_QUADS * STRIDE);

    public OverlayPass(Gpu gpu, EventBus bus) {
        this.gpu = gpu;
        this.bus = bus;
        program = gpu.program("overlay/quad.vert.glsl", "overlay/quad.frag.glsl", "SPREAD " + Mask.SPREAD + ".0");
        buffer = gpu.buffer();
        quads = gpu.vertexArray();
        for (int i = 0; i < VECTORS; i++) {
            quads.floats(i, buffer, 4, STRIDE, i * 4 * Float.BYTES).perInstance(i);
        }
        for (int i = 0; i < 2; i++) {
            quads.attribute(VECTORS + i, buffer, 4, GL_UNSIGNED_BYTE, true, STRIDE, COLOURS_AT + i * Integer.BYTES)
                    .perInstance(VECTORS + i);
        }
        atlas = new Atlas(gpu);
        studio = new ModelStudio(gpu);
        overlay = new Overlay(atlas.regular.measure(), atlas.bold.measure());
    }

    @Override
    public String name() {
        return "overlay";
    }

    @Override
    public List<Target> inputs() {
        return List.of();
    }

    @Override
    public List<Target> outputs() {
        return List.of(Target.SCREEN);
    }

    @Override
    public void run(Frame frame) {
        if (frame.rehearsal) {
            prepareLetters();
            begin(frame.width, frame.height).canvas.box(0, 0, 1, 1, Image.OPAQUE);
            overlay.canvas.model(ONE_TRIANGLE, 0, 0, 1, 1).fieldOfView = 1;
        } else {
            gpu.startDrawing();
            collect(frame.width, frame.height);
        }
        draw();
        studio.draw(overlay.model, frame);
    }

    /** Asks for the HUD and the menus, and returns whether there is anything to draw. */
    boolean collect(int width, int height) {
        begin(width, height);
        if (bus.answers(Topics.RENDER_OVERLAY)) {
            bus.ask(Topics.RENDER_OVERLAY, overlay);
        }
        return overlay.quads.size() > 0;
    }

    /** Empties the overlay for a picture of this size. */
    Overlay begin(int width, int height) {
        overlay.width = width;
        overlay.height = height;
        overlay.quads.clear();
        overlay.model.mesh = null;
        return overlay;
    }

    /** Makes the fields of the commonest letters, which would otherwise hold up the frame that first shows them. */
    public void prepareLetters() {
        for (int letter = '!'; letter <= '~'; letter++) {
            atlas.find(overlay.regular.glyph(letter));
            atlas.find(overlay.bold.glyph(letter));
        }
    }

    /** Draws the overlay into the framebuffer that is bound. */
    void draw() {
        if (overlay.quads.size() == 0) {
            return;
        }
        if (!pack()) {
            atlas.clear();
            pack();
        }
        buffer.stream(data);
        Blend.PREMULTIPLIED.apply();
        program.use().set("atlas", atlas.texture()).set("picture", (float) overlay.width, (float) overlay.height);
        quads.draw(GL_TRIANGLE_STRIP, 0, 4, data.limit() / STRIDE);
    }

    /** Returns whether every mask found room in the atlas. */
    private boolean pack() {
        boolean complete = true;
        data.clear();
        for (int i = 0; i < Math.min(overlay.quads.size(), MAX_QUADS); i++) {
            complete &= pack(overlay.quads.get(i));
        }
        data.flip();
        return complete;
    }

    private boolean pack(Quad quad) {
        Mask mask = quad.mask;
        Atlas.Spot spot = mask == null ? null : atlas.find(mask);
        if (mask != null && spot == null) {
            return false;
        }
        put(quad.x, quad.y, quad.halfWidth, quad.halfHeight);
        put(quad.rotation, quad.slant, quad.fadesAcross ? 1 : 0, quad.maskRotation);
        put(quad.radius, mask == null ? quad.stroke : quad.grow, quad.blur, quad.sweep);
        put(quad.maskX, quad.maskY, quad.texelsAcross, quad.texelsDown);
        if (mask == null || spot == null) {
            put(0, 0, 0, 0);
        } else {
            put(spot.x(), spot.y(), mask.width(), mask.height());
        }
        putColour(quad.colour);
        putColour(quad.farColour);
        return true;
    }

    private void put(float x, float y, float z, float w) {
        data.putFloat(x).putFloat(y).putFloat(z).putFloat(w);
    }

    private void putColour(int argb) {
        data.put((byte) (argb >> 16)).put((byte) (argb >> 8)).put((byte) argb).put((byte) (argb >> 24));
    }
}
