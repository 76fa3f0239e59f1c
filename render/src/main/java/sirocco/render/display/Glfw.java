package sirocco.render.display;

import static org.lwjgl.glfw.GLFW.*;

import java.util.List;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWErrorCallback;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.io.UserError;

/** Starts GLFW and makes the one window with its context, or says why that cannot be done. */
public final class Glfw implements AutoCloseable {
    public static final String TITLE = "Sirocco";

    private static final Logger LOG = LoggerFactory.getLogger(Glfw.class);

    private String lastError = "no desktop was found";

    /** Only notes the error. Wayland refuses icons and positions, and the game does without. */
    private final GLFWErrorCallback errors = GLFWErrorCallback.create((code, text) -> {
        lastError = GLFWErrorCallback.getDescription(text);
        LOG.debug("GLFW: {}", lastError);
    });

    private final WindowSystem system;
    private long window;

    /** @throws UserError where no window system answers */
    public Glfw() {
        List<WindowSystem> offered = WindowSystem.offered();
        if (offered.equals(List.of(WindowSystem.WAYLAND))) {
            OnScreenKeyboard.keepAway();
        }
        glfwSetErrorCallback(errors);
        // In a macOS application GLFW would change the working folder, and with it what relative paths mean.
        glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
        system = offered.stream().filter(Glfw::start).findFirst().orElseThrow(() -> {
            close();
            return new UserError("Cannot open a window (" + lastError + "). Start the game from a desktop, or use the"
                    + " commands that need no display: demo and server.");
        });
    }

    public WindowSystem system() {
        return system;
    }

    /**
     * Returns a hidden window, whose OpenGL 4.1 core context is current. Hints that were given before still hold.
     *
     * @throws UserError where the driver has no such context, after closing this
     */
    public long createWindow(int width, int height) {
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_ALPHA_BITS, 0);
        glfwWindowHintString(GLFW_X11_CLASS_NAME, TITLE);
        glfwWindowHintString(GLFW_WAYLAND_APP_ID, TITLE);
        window = glfwCreateWindow(width, height, TITLE, 0, 0);
        if (window == 0) {
            String cause = lastError;
            close();
            throw new UserError("Sirocco needs OpenGL 4.1, which this graphics driver does not offer (" + cause
                    + "). Update the driver. On a laptop with two graphics cards, run Java on the faster one.");
        }
        glfwMakeContextCurrent(window);
        // Left alone, LWJGL goes by the session's type, and asks EGL for the functions of XWayland's GLX context.
        Configuration.OPENGL_CONTEXT_API.set(system == WindowSystem.WAYLAND ? "EGL" : "native");
        GL.createCapabilities(true);
        return window;
    }

    @Override
    public void close() {
        if (window != 0) {
            GL.setCapabilities(null);
            Callbacks.glfwFreeCallbacks(window);
            glfwDestroyWindow(window);
        }
        glfwTerminate();
        glfwSetErrorCallback(null);
        errors.free();
    }

    private static boolean start(WindowSystem system) {
        glfwInitHint(
                GLFW_PLATFORM,
                switch (system) {
                    case WINDOWS -> GLFW_PLATFORM_WIN32;
                    case MACOS -> GLFW_PLATFORM_COCOA;
                    case X11 -> GLFW_PLATFORM_X11;
                    case WAYLAND -> GLFW_PLATFORM_WAYLAND;
                });
        return glfwInit();
    }
}
