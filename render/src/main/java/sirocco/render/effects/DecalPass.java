package sirocco.render.effects;

import static org.lwjgl.opengl.GL41C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL41C.glEnable;

import java.util.Arrays;
import java.util.List;
import sirocco.core.config.Preset;
import sirocco.core.scene.Decal;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.geometry.ViewCuller;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.VectorTable;
import sirocco.render.gl.VertexArray;

/**
 * Projects marks on the surfaces that the prepass has left, before they are lit. Each is the inside of a shallow box,
 * and paints only what lies within it and faces its way.
 */
public final class DecalPass implements Pass {
    private static final int ROWS_TO_A_DECAL = 4;
    private static final int CORNERS = 8;

    /** The corners of a box's faces, each by three bits, clockwise from outside. */
    private static final int[] BOX = {
        0, 1, 3, 0, 3, 2, 4, 7, 5, 4, 6, 7, 0, 5, 1, 0, 4, 5, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 7, 3, 1, 5, 7
    };

    private final int most;
    private final boolean hasMeshNormals;
    private final ViewCuller sight;
    private final Program program;
    private final VectorTable rows;
    private final VertexArray boxes;
    private final Decal understudy = new Decal();

    public DecalPass(Setup setup, ViewCuller sight) {
        this.sight = sight;
        Gpu gpu = setup.gpu();
        Preset preset = setup.graphics().preset();
        most = preset.decals;
        hasMeshNormals = preset.atLeast(Preset.MEDIUM);
        program = gpu.program("effects/decal.vert.glsl", "effects/decal.frag.glsl");
        rows = new VectorTable(gpu, "decals", most * ROWS_TO_A_DECAL);
        int[] indices = new int[most * BOX.length];
        Arrays.setAll(indices, i -> i / BOX.length * CORNERS + BOX[i % BOX.length]);
        boxes = gpu.vertexArray().indices(gpu.buffer().store(indices));
        understudy.radius = 1;
        understudy.depth = 1;
    }

    @Override
    public String name() {
        return "decals";
    }

    @Override
    public List<Target> inputs() {
        return hasMeshNormals ? List.of(Target.DISTANCE, Target.VELOCITY) : List.of(Target.DISTANCE);
    }

    @Override
    public List<Target> outputs() {
        return List.of(Target.ALBEDO, Target.NORMAL, Target.FINISH);
    }

    @Override
    public void run(Frame frame) {
        List<Decal> decals = frame.scene.effects.decals;
        if (frame.rehearsal) {
            understudy.position.set(frame.scene.camera.position);
            add(understudy);
            draw(1);
            return;
        }
        int count = 0;
        for (int i = Math.max(0, decals.size() - most); i < decals.size(); i++) {
            Decal decal = decals.get(i);
            if (sight.admits(decal.position, 2 * decal.radius + 3 * decal.depth)) {
                add(decal);
                count++;
            }
        }
        if (count > 0) {
            draw(count);
        }
    }

    private void add(Decal decal) {
        int layer = decal.mark.ordinal() * SpriteAtlas.VARIANTS + Math.floorMod(decal.variant, SpriteAtlas.VARIANTS);
        rows.add(decal.position, decal.radius)
                .add(decal.normal, decal.depth)
                .add(decal.up, layer + 0.99f * decal.heat)
                .add(decal.colour, decal.opacity);
    }

    private void draw(int count) {
        rows.send();
        Blend.PREMULTIPLIED.apply();
        glEnable(GL_CULL_FACE);
        program.use();
        boxes.drawIndexed(0, count * BOX.length, 1);
    }
}
