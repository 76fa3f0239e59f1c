package sirocco.render.window;

import static org.lwjgl.glfw.GLFW.*;

import org.lwjgl.glfw.GLFWErrorCallback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.io.UserError;

/** Starts GLFW and makes the one window, or says why that cannot be done. */
final class Glfw {
    private static final Logger LOG = LoggerFactory.getLogger(Glfw.class);

    private String lastError = "no reason was given";

    /** Only notes the error. Wayland refuses icons and positions, and the game does without. */
    private final GLFWErrorCallback errors = GLFWErrorCallback.create((code, text) -> {
        lastError = GLFWErrorCallback.getDescription(text);
        LOG.debug("GLFW: {}", lastError);
    });

    /** Returns a hidden window with an OpenGL 4.1 core context. */
    long open(int width, int height) {
        glfwSetErrorCallback(errors);
        if (!start()) {
            close();
            throw new UserError("Cannot open a window (" + lastError + "). Start the game from a desktop, or use the"
                    + " commands that need no display: demo and server.");
        }
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_ALPHA_BITS, 0);
        glfwWindowHintString(GLFW_X11_CLASS_NAME, GlfwWindow.TITLE);
        glfwWindowHintString(GLFW_WAYLAND_APP_ID, GlfwWindow.TITLE);
        long window = glfwCreateWindow(width, height, GlfwWindow.TITLE, 0, 0);
        if (window == 0) {
            String cause = lastError;
            close();
            throw new UserError("Sirocco needs OpenGL 4.1, which this graphics driver does not offer (" + cause
                    + "). Update the driver. On a laptop with two graphics cards, run Java on the faster one.");
        }
        return window;
    }

    void close() {
        glfwTerminate();
        glfwSetErrorCallback(null);
        errors.free();
    }

    /** X11 is tried first, also under Wayland: there the window can have an icon, a place and decorations. */
    private static boolean start() {
        if (glfwPlatformSupported(GLFW_PLATFORM_X11)) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
            boolean started = glfwInit();
            glfwInitHint(GLFW_PLATFORM, GLFW_ANY_PLATFORM);
            if (started || System.getenv("WAYLAND_DISPLAY") == null) {
                return started;
            }
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_WAYLAND);
        }
        return glfwInit();
    }
}
