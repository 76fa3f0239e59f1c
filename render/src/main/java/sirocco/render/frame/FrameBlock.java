package sirocco.render.frame;

import org.joml.Matrix4f;
import sirocco.core.scene.Camera;
import sirocco.render.daylight.Daylight;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.UniformBlock;

/** Fills the uniform block of {@code common/frame.glsl}. Most programs declare it, so it is made before any is used. */
public final class FrameBlock {
    /** Frames after which the dither repeats, before its phase grows too large for a float. */
    private static final int NOISE_PERIOD = 64;

    private final UniformBlock block;
    private final Matrix4f jittered = new Matrix4f();

    public FrameBlock(Gpu gpu) {
        block = new UniformBlock(gpu, "FrameBlock", 20);
    }

    void fill(Frame frame, Daylight daylight, boolean temporal, int sceneWidth, int sceneHeight) {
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
                .put(camera.defocus, camera.focusDistance, daylight.darkness, frame.eyeDt)
                .put(frame.ground, daylight.air.visibility(), frame.brightness, frame.scene.effects.drain)
                .put(daylight.horizon, daylight.mist())
                .send();
    }
}
