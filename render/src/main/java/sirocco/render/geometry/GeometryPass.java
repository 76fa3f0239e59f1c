package sirocco.render.geometry;

import static org.lwjgl.opengl.GL41C.*;

import java.util.List;
import sirocco.core.config.Preset;
import sirocco.core.scene.OpticWindow;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.frame.View;
import sirocco.render.gl.Depth;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;

/** The prepass: draws every surface's depth, normal, motion and material, for the later passes to light. */
public final class GeometryPass implements Pass {
    /** The weapon in hand takes the nearest part of the depth range, so that it never enters a wall. */
    public static final double HAND_DEPTH = 0.05;

    /** In its own radii, a scope's window ends behind the eyepiece's rim. */
    private static final float WINDOW_MARGIN = 1.2f;

    private static final float[] NOTHING = new float[4];

    private final Gpu gpu;
    private final Scenery scenery;
    private final Movers movers;
    private final ViewCuller sight;
    private final Program still;
    private final Program moving;
    private final List<Target> outputs;
    private final int[] viewport = new int[4];

    public GeometryPass(Setup setup, Scenery scenery, Movers movers, ViewCuller sight) {
        gpu = setup.gpu();
        this.scenery = scenery;
        this.movers = movers;
        this.sight = sight;
        still = gpu.program("geometry/surface.vert.glsl", "geometry/surface.frag.glsl", "MOVING 0");
        moving = gpu.program("geometry/surface.vert.glsl", "geometry/surface.frag.glsl", "MOVING 1");
        outputs = setup.graphics().preset() == Preset.LOW
                ? List.of(Target.SAMPLE, Target.DISTANCE, Target.DEPTH)
                : List.of(Target.ALBEDO, Target.NORMAL, Target.FINISH, Target.DISTANCE, Target.VELOCITY, Target.DEPTH);
    }

    @Override
    public String name() {
        return "geometry";
    }

    @Override
    public List<Target> inputs() {
        return List.of();
    }

    @Override
    public List<Target> outputs() {
        return outputs;
    }

    @Override
    public void run(Frame frame) {
        View view = frame.view;
        Depth.TEST_AND_WRITE.apply();
        clear();
        glEnable(GL_CULL_FACE);

        glDepthRange(0, HAND_DEPTH);
        moving.use().set("toClip", view.hand).set("lastToClip", view.lastHand).set("inHand", 1f);
        movers.draw(Movers.Layer.IN_HAND, null);
        gpu.startDrawing();

        boolean windowed = frame.secondView && !frame.rehearsal;
        if (windowed) {
            keepTo(frame.scene.camera.optic);
        }
        glDepthRange(HAND_DEPTH, 1);
        moving.set("toClip", view.world).set("lastToClip", view.lastWorld).set("inHand", 0f);
        movers.draw(Movers.Layer.SEEN, sight);
        if (frame.rehearsal) {
            movers.rehearse();
        }

        still.use().set("toClip", view.world).set("lastToClip", view.lastWorld);
        if (frame.rehearsal) {
            scenery.rehearse();
        } else {
            scenery.drawAll(sight, frame.scene.fixtures);
        }
        glDepthRange(0, 1);
        if (windowed) {
            glDisable(GL_SCISSOR_TEST);
        }
    }

    /** The samples are left as they are, since a distance of zero already marks the sky. */
    private void clear() {
        for (int output = 0; output < outputs.size() - 1; output++) {
            if (outputs.get(output) != Target.SAMPLE) {
                glClearBufferfv(GL_COLOR, output, NOTHING);
            }
        }
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    /** The magnified world is seen only in a scope's window, so none of it is drawn outside. */
    private void keepTo(OpticWindow window) {
        glGetIntegerv(GL_VIEWPORT, viewport);
        float unit = viewport[3] / 2f;
        int reach = (int) (WINDOW_MARGIN * window.halfSize.y * unit);
        int x = (int) (viewport[2] / 2f + window.centre.x * unit);
        int y = (int) (unit + window.centre.y * unit);
        glEnable(GL_SCISSOR_TEST);
        glScissor(x - reach, y - reach, 2 * reach, 2 * reach);
    }
}
