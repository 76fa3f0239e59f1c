package sirocco.render.post;

import static org.lwjgl.opengl.GL41C.*;

import java.util.List;
import sirocco.core.scene.Camera;
import sirocco.core.scene.OpticWindow;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Target;
import sirocco.render.geometry.GeometryPass;
import sirocco.render.geometry.Movers;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Depth;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;

/** Lays an optic's glass and dot over the lit scene, and round a scope it puts the view that is not magnified. */
public final class OpticPass implements Pass {
    private final Gpu gpu;
    private final Movers movers;
    private final Program lenses;
    private final Program program;

    public OpticPass(Gpu gpu, Movers movers) {
        this.gpu = gpu;
        this.movers = movers;
        lenses = gpu.program("geometry/surface.vert.glsl", "post/lens.frag.glsl", "MOVING 1");
        program = gpu.screenProgram("post/optic.frag.glsl");
    }

    @Override
    public String name() {
        return "optic";
    }

    @Override
    public List<Target> inputs() {
        return List.of(Target.SURROUND, Target.NORMAL, Target.EXPOSURE);
    }

    @Override
    public List<Target> outputs() {
        return List.of(Target.COLOUR, Target.DEPTH);
    }

    @Override
    public void run(Frame frame) {
        Camera camera = frame.scene.camera;
        OpticWindow window = camera.optic;
        Blend.PREMULTIPLIED.apply();
        drawLenses(frame);
        if (window.presence > 0 || frame.rehearsal) {
            program.use()
                    .set("window", window.centre.x, window.centre.y, window.halfSize.x, window.halfSize.y)
                    .set("mark", window.mark.x, window.mark.y)
                    .set("state", window.presence, window.corner, window.marked ? 1 : 0, camera.scoped() ? 1 : 0);
            gpu.fillScreen();
        }
    }

    private void drawLenses(Frame frame) {
        Depth.TEST.apply();
        glEnable(GL_CULL_FACE);
        glDepthRange(0, GeometryPass.HAND_DEPTH);
        lenses.use().set("toClip", frame.view.hand);
        movers.draw(Movers.Layer.GLASS, null);
        if (frame.rehearsal) {
            movers.rehearse();
        }
        glDepthRange(0, 1);
        glDisable(GL_CULL_FACE);
        Depth.IGNORE.apply();
    }
}
