package sirocco.render.display;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.system.Platform;
import sirocco.core.io.UserError;

/** A context whose frames stay in the renderer's own texture. */
record Offscreen(int width, int height, Runnable release) implements Display {
    static Display open(int width, int height) {
        List<String> causes = new ArrayList<>();
        List<Supplier<Runnable>> ways = new ArrayList<>();
        if (Platform.get() == Platform.LINUX) {
            ways.add(EglContext::open);
        }
        if (WindowSystem.present()) {
            ways.add(Offscreen::hiddenWindow);
        }
        for (Supplier<Runnable> way : ways) {
            try {
                return new Offscreen(width, height, way.get());
            } catch (IllegalStateException | UserError | LinkageError failure) {
                causes.add(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
            }
        }
        throw new UserError("Sirocco needs OpenGL 4.1 and found none (" + String.join("; ", causes)
                + "). Update the graphics driver; on Linux with no GPU, install Mesa (libegl1 and libgl1-mesa-dri).");
    }

    /** Makes the context of a window that is never shown current, and returns what releases it. */
    static Runnable hiddenWindow() {
        Glfw glfw = new Glfw();
        glfw.createWindow(1, 1);
        return glfw::close;
    }

    @Override
    public boolean onScreen() {
        return false;
    }

    @Override
    public void present() {
        GL41C.glFlush();
    }

    @Override
    public void close() {
        release.run();
    }
}
