package sirocco.render.frame;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.core.scene.Scene;
import sirocco.render.gl.Framebuffer;

/** The facts of the frame being drawn. Shaders find the camera and the light in {@code common/frame.glsl}. */
public final class Frame {
    public final Scene scene = new Scene();

    /** The view that is being drawn. */
    public View view = new View();

    /** Whether another view of this frame has been drawn, so that poses and shadows are ready. */
    public boolean secondView;

    /** The display's size in pixels. */
    public int width;

    public int height;

    /** Seconds of the match since the last drawn frame, and since it began. */
    public float dt;

    public float seconds;

    /** The seconds for which the eye has adapted since the last frame. They pass in a pause too, as the camera can move. */
    public float eyeDt;

    /** The height of the level's lowest floor, in metres. */
    public float ground;

    /** The player's setting, around 1. */
    public float brightness = 1;

    /** Whether this frame does not follow from the last, so that every pass forgets its history. */
    public boolean cut;

    /** Whether it is a cut that must not even depend on what is only kept to save time, as at a match's start. */
    public boolean fresh;

    /** Frames drawn since the last cut. */
    public int age;

    /**
     * Whether this frame is only drawn to make the driver finish compiling, and is never shown. A pass should then draw
     * something with each of its programs. A cut follows.
     */
    public boolean rehearsal;

    @Nullable
    Framebuffer outputs;

    /** Copies what the running pass's first output holds, so that the pass can read what it draws over. */
    public void copyOutputTo(Framebuffer copy) {
        Objects.requireNonNull(outputs, "The pass has no outputs").copyColourTo(copy);
        bindOutputs();
    }

    /** Binds the running pass's outputs again, after it has drawn into pictures of its own. */
    public void bindOutputs() {
        Objects.requireNonNull(outputs, "The pass has no outputs").bind();
    }
}
