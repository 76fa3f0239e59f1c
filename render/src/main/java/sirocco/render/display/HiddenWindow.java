package sirocco.render.display;

import static org.lwjgl.glfw.GLFW.*;

import org.lwjgl.opengl.GL;

/** A context in a window that is never shown, for systems with no EGL. */
final class HiddenWindow {
    private HiddenWindow() {}

    /** Makes a context current and returns what releases it. */
    static Runnable open() {
        if (!glfwInit()) {
            throw new IllegalStateException("there is no display to open a hidden window on");
        }
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        long window = glfwCreateWindow(1, 1, "Sirocco", 0, 0);
        if (window == 0) {
            glfwTerminate();
            throw new IllegalStateException("the display's driver refused it");
        }
        glfwMakeContextCurrent(window);
        GL.createCapabilities(true);
        return () -> {
            GL.setCapabilities(null);
            glfwDestroyWindow(window);
            glfwTerminate();
        };
    }
}
