package sirocco.render.light;

import java.util.List;
import org.lwjgl.opengl.GL41C;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Target;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Depth;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.VertexArray;

/** Adds the light of lamps, flashes and fires, in those tiles of the screen that any of them reaches. */
public final class LampPass implements Pass {
    private static final int CORNERS_A_TILE = 6;

    private final Program program;
    private final VertexArray tiles;

    public LampPass(Gpu gpu) {
        program = gpu.program("light/tiles.vert.glsl", "light/lamps.frag.glsl");
        tiles = gpu.vertexArray();
    }

    @Override
    public String name() {
        return "lamps";
    }

    @Override
    public List<Target> inputs() {
        return List.of(Target.ALBEDO, Target.NORMAL, Target.FINISH, Target.DISTANCE, Target.OCCLUSION);
    }

    @Override
    public List<Target> outputs() {
        return List.of(Target.COLOUR, Target.DEPTH);
    }

    @Override
    public void run(Frame frame) {
        Blend.ACCUMULATE.apply();
        Depth.BEHIND.apply();
        program.use().set("everywhere", frame.rehearsal ? 1 : 0);
        tiles.draw(GL41C.GL_TRIANGLES, 0, LightTiles.COUNT * CORNERS_A_TILE, 1);
    }
}
