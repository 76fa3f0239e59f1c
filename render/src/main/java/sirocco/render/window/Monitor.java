package sirocco.render.window;

import static org.lwjgl.glfw.GLFW.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;
import sirocco.core.window.WindowOptions;
import sirocco.render.display.WindowSystem;

/**
 * A monitor as it is just now, and where a window goes on it.
 *
 * @param workArea what the taskbar, the menu bar and the Dock leave free
 * @param scale pixels to a point
 * @param refreshRate in hertz, or 0 where the system does not tell
 */
record Monitor(long handle, String name, ScreenArea bounds, ScreenArea workArea, float scale, int refreshRate) {
    /** The primary one comes first. */
    static List<Monitor> connected() {
        List<Monitor> monitors = new ArrayList<>();
        PointerBuffer handles = glfwGetMonitors();
        for (int i = 0; handles != null && i < handles.limit(); i++) {
            GLFWVidMode mode = glfwGetVideoMode(handles.get(i));
            if (mode != null) {
                monitors.add(read(handles.get(i), mode));
            }
        }
        return monitors;
    }

    /** The primary one stands in for one that is missing. */
    static Optional<Monitor> numbered(List<Monitor> monitors, int index) {
        return monitors.stream().skip(index < monitors.size() ? index : 0).findFirst();
    }

    /** The one that shows the most of a window, and of equals the first. */
    static Optional<Monitor> under(List<Monitor> monitors, ScreenArea window) {
        return monitors.stream()
                .reduce((best, next) -> next.bounds.overlap(window) > best.bounds.overlap(window) ? next : best);
    }

    /** Where a new window's picture goes: in the middle, and small enough for its title bar and borders to be seen. */
    ScreenArea place(WindowOptions options, WindowSystem system, int left, int top, int right, int bottom) {
        // Wayland gives a monitor's size in pixels, and a window's in points.
        float toUnits = system == WindowSystem.WAYLAND ? 1 / scale : 1;
        ScreenArea room = new ScreenArea(workArea.x(), workArea.y(), (int) (workArea.width() * toUnits), (int)
                        (workArea.height() * toUnits))
                .inset(left, top, right, bottom);
        if (options.exactSize()) {
            return room.centred(options.width(), options.height());
        }
        float fitting = Math.min((float) room.width() / options.width(), (float) room.height() / options.height());
        float factor = Math.min(system.measuresInPixels() ? scale : 1, fitting);
        return room.centred(
                Math.max(1, Math.round(options.width() * factor)), Math.max(1, Math.round(options.height() * factor)));
    }

    private static Monitor read(long handle, GLFWVidMode mode) {
        int[] x = {0};
        int[] y = {0};
        int[] width = {0};
        int[] height = {0};
        float[] scale = {1};
        glfwGetMonitorPos(handle, x, y);
        ScreenArea bounds = new ScreenArea(x[0], y[0], mode.width(), mode.height());
        glfwGetMonitorWorkarea(handle, x, y, width, height);
        glfwGetMonitorContentScale(handle, scale, new float[1]);
        return new Monitor(
                handle,
                Objects.requireNonNullElse(glfwGetMonitorName(handle), "Monitor"),
                bounds,
                width[0] > 0 && height[0] > 0 ? new ScreenArea(x[0], y[0], width[0], height[0]) : bounds,
                scale[0] > 0 ? scale[0] : 1,
                mode.refreshRate());
    }
}
