package sirocco.render.display;

import sirocco.core.registry.Context;

/**
 * An OpenGL 4.1 core context and the place where its frames go. Opening one makes it current on the calling thread, with
 * LWJGL's capabilities created. Whoever opened it closes it, after the renderer has stopped.
 */
public interface Display extends AutoCloseable {
    /** Stands in where there is no monitor, or one that does not tell its rate. */
    int USUAL_FRAME_RATE = 60;

    /** Pixels across; zero while a window is minimised. */
    int width();

    int height();

    /** Whether there is a default framebuffer to copy each frame to. */
    boolean onScreen();

    /** The frames a second worth drawing: the monitor's rate, or the player's frame cap where that sets the pace. */
    default int frameRate() {
        return USUAL_FRAME_RATE;
    }

    /** Lets a window answer its own topics for as long as the renderer runs. */
    default void connect(Context context) {}

    /** Answers the window system, which takes a program that leaves its events waiting for one that hangs. */
    default void fetchEvents() {}

    /** Shows the frame that was just copied there. */
    void present();

    @Override
    void close();

    /** A display in a window that is never shown. Its driver is the one that the game's own window gets. */
    static Display hidden(int width, int height) {
        return new Offscreen(width, height, Offscreen.hiddenWindow());
    }

    /** A display that needs no screen: through EGL, or where there is none, a hidden window. */
    static Display offscreen(int width, int height) {
        return Offscreen.open(width, height);
    }
}
