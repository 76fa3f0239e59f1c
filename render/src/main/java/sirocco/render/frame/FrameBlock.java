package sirocco.render.frame;

import org.joml.Matrix4f;
import sirocco.core.config.Graphics;
import sirocco.core.scene.Camera;
import sirocco.render.daylight.Daylight;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.UniformBlock;

/** Fills the uniform block of {@code common/frame.glsl}. */
final class FrameBlock {
    /** Frames after which the dither repeats, before its phase grows too large for a float. */
    private static final int NOISE_PERIOD = 64;

    private final UniformBlock block;
    private final boolean temporal;
    private final Matrix4f jittered = new Matrix4f();

    FrameBlock(Gpu gpu, Graphics graphics) {
        block = new UniformBlock(gpu, "FrameBlock", 18);
        temporal = graphics.has(Graphics.Effect.TEMPORAL_ANTIALIASING);
    }

    void fill(Frame frame, Daylight daylight, int sceneWidth, int sceneHeight) {
        View view = frame.view;
        Camera camera = frame.scene.camera;
        view.follow(camera, (float) frame.width / frame.height, frame.cut);
        if (temporal) {
            view.shake(frame.age, sceneWidth, sceneHeight);
        } else {
            view.jitter.zero();
        }
        block.put(jittered.translation(view.jitter.x, view.jitter.y, 0).mul(view.world))
                .put(view.lastWorld)
                .put(view.eye, frame.seconds)
                .put(view.right, frame.dt)
                .put(view.up, frame.age)
                .put(view.forward, view.handZoom)
                .put(view.halfView.x, view.halfView.y, view.jitter.x, view.jitter.y)
                .put(sceneWidth, sceneHeight, frame.width, frame.height)
                .put(daylight.direction, daylight.lampsOn)
                .put(daylight.colour, daylight.hazeDensity)
                .put(daylight.meanSky, temporal ? frame.age % NOISE_PERIOD : 0)
                .put(camera.defocus, camera.focusDistance, daylight.darkness, 0)
                .send();
    }
}
