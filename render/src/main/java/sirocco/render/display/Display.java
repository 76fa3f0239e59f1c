package sirocco.render.display;

import sirocco.core.registry.Context;

/**
 * An OpenGL 4.1 core context and the place where its frames go. Opening one makes it current on the calling thread, with
 * LWJGL's capabilities created. Whoever opened it closes it, after the renderer has stopped.
 */
public interface Display extends AutoCloseable {
    /** Pixels across; zero while a window is minimised. */
    int width();

    int height();

    /** Whether there is a default framebuffer to copy each frame to. */
    boolean onScreen();

    /** Lets a window answer its own topics for as long as the renderer runs. */
    default void connect(Context context) {}

    /** Shows the frame that was just copied there. */
    void present();

    @Override
    void close();

    /** A display that needs no screen: through EGL, or where there is none, a hidden window. */
    static Display offscreen(int width, int height) {
        return Offscreen.open(width, height);
    }
}
