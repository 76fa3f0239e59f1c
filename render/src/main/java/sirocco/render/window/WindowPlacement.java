package sirocco.render.window;

import static org.lwjgl.glfw.GLFW.*;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWNativeWayland;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.SharedLibrary;
import sirocco.core.window.WindowOptions;
import sirocco.render.display.WindowSystem;

/** Puts the window on a monitor, covers the monitor with it, and brings it back to where the player had it. */
final class WindowPlacement {
    private final long window;
    private final WindowSystem system;
    private WindowOptions options;
    private Cover cover = Cover.NONE;

    /** Where the window goes when it stops covering a monitor. */
    private ScreenArea resting;

    private boolean maximiseOnReturn;
    private boolean wasMaximised;

    /** Whether the window has yet to move to where new settings want it. */
    private boolean misplaced;

    private @Nullable Runnable nextStep;

    /** Places a hidden window, and shows it. */
    WindowPlacement(long window, WindowSystem system, WindowOptions options) {
        this.window = window;
        this.system = system;
        this.options = options;
        moveToChosenPlace();
        // GLFW does not show a window that has a monitor already, and on Wayland nothing else would.
        glfwShowWindow(window);
        resting = area();
        Monitor.numbered(Monitor.connected(), options.monitor()).ifPresent(this::cover);
    }

    /** Returns whether the window will move or change its size. */
    boolean apply(WindowOptions changed) {
        takeNextStep();
        boolean otherMonitor = changed.monitor() != options.monitor();
        boolean otherPlace = otherMonitor || changed.width() != options.width() || changed.height() != options.height();
        boolean otherCover = Cover.of(changed.style(), system) != cover;
        Optional<Monitor> monitor = otherMonitor ? Monitor.numbered(Monitor.connected(), changed.monitor()) : monitor();
        options = changed;
        misplaced |= otherPlace;
        if (otherCover || otherMonitor) {
            uncover();
            monitor.ifPresent(this::cover);
        }
        return otherPlace || otherCover;
    }

    /** Moves a misplaced window once it is not maximised. Weston ends a program that resizes a maximised window. */
    void update() {
        if (system == WindowSystem.WAYLAND && glfwGetWindowMonitor(window) == 0) {
            keepSizeOverMaximising();
        }
        takeNextStep();
        if (misplaced && cover == Cover.NONE) {
            if (maximised()) {
                glfwRestoreWindow(window);
            } else {
                moveToChosenPlace();
                misplaced = false;
            }
        }
    }

    /** The monitor that the window is on. Wayland does not tell, so there it is the one of the settings. */
    Optional<Monitor> monitor() {
        List<Monitor> monitors = Monitor.connected();
        return system == WindowSystem.WAYLAND
                ? Monitor.numbered(monitors, options.monitor())
                : Monitor.under(monitors, area());
    }

    /** Wayland leaves it to a program to remember its size while it is maximised, and GLFW does not. */
    private void keepSizeOverMaximising() {
        boolean maximised = maximised();
        if (!maximised && wasMaximised) {
            glfwSetWindowSize(window, resting.width(), resting.height());
        } else if (!maximised) {
            resting = area();
        }
        wasMaximised = maximised;
    }

    private void moveToChosenPlace() {
        int[] left = {0};
        int[] top = {0};
        int[] right = {0};
        int[] bottom = {0};
        glfwGetWindowFrameSize(window, left, top, right, bottom);
        ScreenArea place = Monitor.numbered(Monitor.connected(), options.monitor())
                .map(monitor -> monitor.place(options, system, left[0], top[0], right[0], bottom[0]))
                .orElseGet(() -> new ScreenArea(left[0], top[0], options.width(), options.height()));
        // Windows rescales a window as it reaches another monitor, so the size is set after the move.
        glfwSetWindowPos(window, place.x(), place.y());
        glfwSetWindowSize(window, place.width(), place.height());
    }

    private void cover(Monitor monitor) {
        cover = Cover.of(options.style(), system);
        if (cover == Cover.NONE) {
            return;
        }
        // X11's window managers remember by themselves that a window was maximised, and where it was before.
        maximiseOnReturn = maximised() && system != WindowSystem.X11;
        if (maximiseOnReturn) {
            glfwRestoreWindow(window);
            afterwards(() -> fill(monitor));
        } else {
            fill(monitor);
        }
    }

    private void fill(Monitor monitor) {
        ScreenArea now = area();
        // A window manager takes a moment to bring a window back from the last cover.
        if (now.width() < monitor.bounds().width()
                || now.height() < monitor.bounds().height()) {
            resting = now;
        }
        glfwWindowHint(GLFW_SOFT_FULLSCREEN, cover == Cover.SOFT ? GLFW_TRUE : GLFW_FALSE);
        glfwSetWindowAttrib(window, GLFW_AUTO_ICONIFY, cover == Cover.EXCLUSIVE ? GLFW_TRUE : GLFW_FALSE);
        if (cover == Cover.UNDECORATED) {
            glfwSetWindowAttrib(window, GLFW_DECORATED, GLFW_FALSE);
            // Windows rescales a window as it reaches a monitor of another density, so the size is set once more.
            put(0, monitor.bounds(), GLFW_DONT_CARE);
            put(0, monitor.bounds(), GLFW_DONT_CARE);
        } else {
            put(monitor.handle(), monitor.bounds(), monitor.refreshRate() > 0 ? monitor.refreshRate() : GLFW_DONT_CARE);
        }
    }

    private void uncover() {
        if (cover == Cover.NONE) {
            return;
        }
        if (cover == Cover.UNDECORATED) {
            glfwSetWindowAttrib(window, GLFW_DECORATED, GLFW_TRUE);
        }
        put(0, system == WindowSystem.WAYLAND ? noLargerThanNow(resting) : resting, GLFW_DONT_CARE);
        if (maximiseOnReturn) {
            afterwards(() -> glfwMaximizeWindow(window));
        }
        cover = Cover.NONE;
    }

    /** Weston ends a program whose window outgrows the monitor before it has left full screen. */
    private ScreenArea noLargerThanNow(ScreenArea wanted) {
        ScreenArea now = area();
        return new ScreenArea(0, 0, Math.min(wanted.width(), now.width()), Math.min(wanted.height(), now.height()));
    }

    /**
     * Takes the second step between maximised and full screen. On Wayland it waits for the answer to the first, and for a
     * frame: in a single step libdecor 0.1 miscounts the title bar, and Weston ends the program.
     */
    private void afterwards(Runnable step) {
        if (system != WindowSystem.WAYLAND) {
            step.run();
            return;
        }
        try (SharedLibrary wayland = APIUtil.apiCreateLibrary("libwayland-client.so.0")) {
            long roundTrip = wayland.getFunctionAddress("wl_display_roundtrip");
            // A compositor answers when it is idle, which is after the first trip.
            JNI.invokePI(GLFWNativeWayland.glfwGetWaylandDisplay(), roundTrip);
            JNI.invokePI(GLFWNativeWayland.glfwGetWaylandDisplay(), roundTrip);
        }
        nextStep = step;
    }

    private void takeNextStep() {
        Runnable step = nextStep;
        nextStep = null;
        if (step != null) {
            step.run();
        }
    }

    private void put(long monitor, ScreenArea area, int refreshRate) {
        glfwSetWindowMonitor(window, monitor, area.x(), area.y(), area.width(), area.height(), refreshRate);
    }

    private boolean maximised() {
        return glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_TRUE;
    }

    private ScreenArea area() {
        int[] x = {0};
        int[] y = {0};
        int[] width = {0};
        int[] height = {0};
        if (system != WindowSystem.WAYLAND) {
            glfwGetWindowPos(window, x, y);
        }
        glfwGetWindowSize(window, width, height);
        return new ScreenArea(x[0], y[0], width[0], height[0]);
    }
}
