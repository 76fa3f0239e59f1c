package sirocco.render.window;

import static org.lwjgl.glfw.GLFW.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;
import sirocco.core.window.WindowOptions;

/** Finds the monitors and puts a window on one. Wayland refuses positions; the window then stays where it is put. */
final class Monitors {
    private Monitors() {}

    static List<String> names() {
        List<String> names = new ArrayList<>();
        PointerBuffer monitors = glfwGetMonitors();
        for (int i = 0; monitors != null && i < monitors.limit(); i++) {
            names.add(Objects.requireNonNullElse(glfwGetMonitorName(monitors.get(i)), "Monitor"));
        }
        return names;
    }

    static void place(long window, WindowOptions options) {
        long monitor = find(options.monitor());
        GLFWVidMode mode = monitor == 0 ? null : glfwGetVideoMode(monitor);
        if (mode == null) {
            glfwSetWindowSize(window, options.width(), options.height());
            return;
        }
        int[] left = {0};
        int[] top = {0};
        glfwGetMonitorPos(monitor, left, top);
        boolean windowed = options.style() == WindowOptions.Style.WINDOWED;
        int width = windowed ? options.width() : mode.width();
        int height = windowed ? options.height() : mode.height();
        glfwSetWindowAttrib(window, GLFW_DECORATED, windowed ? GLFW_TRUE : GLFW_FALSE);
        glfwSetWindowMonitor(
                window,
                options.style() == WindowOptions.Style.FULLSCREEN ? monitor : 0,
                left[0] + Math.max(0, mode.width() - width) / 2,
                top[0] + Math.max(0, mode.height() - height) / 2,
                width,
                height,
                mode.refreshRate() > 0 ? mode.refreshRate() : GLFW_DONT_CARE);
    }

    private static long find(int index) {
        PointerBuffer monitors = glfwGetMonitors();
        return monitors != null && index < monitors.limit() ? monitors.get(index) : glfwGetPrimaryMonitor();
    }
}
