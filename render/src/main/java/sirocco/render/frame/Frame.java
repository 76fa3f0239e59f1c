package sirocco.render.frame;

import sirocco.core.scene.Scene;

/** The facts of the frame being drawn. Shaders find the camera and the light in {@code common/frame.glsl}. */
public final class Frame {
    public final Scene scene = new Scene();

    /** The display's size in pixels. */
    public int width;

    public int height;

    /** Seconds of the match since the last drawn frame, and since it began. */
    public float dt;

    public float seconds;

    /** Whether this frame does not follow from the last, so that every pass forgets its history. */
    public boolean cut;

    /** Frames drawn since the last cut. */
    public int age;

    /**
     * Whether this frame is only drawn to make the driver finish compiling, and is never shown. A pass should then draw
     * something with each of its programs. A cut follows.
     */
    public boolean rehearsal;
}
