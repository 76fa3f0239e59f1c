package sirocco.render.window;

import static org.lwjgl.glfw.GLFW.*;

import java.util.Objects;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import sirocco.core.registry.Context;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Clipboard;
import sirocco.core.window.Desktop;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.core.window.WindowOptions;
import sirocco.render.display.Display;

/** The game's window. All of its methods are for the thread that opened it, which on macOS must be the first. */
public final class GlfwWindow implements Display {
    static final String TITLE = "Sirocco";

    /** A minimised window has no monitor to wait for, so it waits this long for events instead. */
    private static final double MINIMISED_WAIT_SECONDS = 1.0 / 60;

    private static final int SETTLING_POLLS = 3;

    private final Glfw glfw = new Glfw();
    private final WindowEvents events = new WindowEvents(code -> glfwGetKeyName(code, 0));
    private final Gamepads gamepads = new Gamepads();
    private final FramePacer pacer = FramePacer.onSystemClock();
    private final Screenshots screenshots = new Screenshots();
    private final int[] across = {0};
    private final int[] down = {0};
    private final long window;
    private final String renderer;
    private WindowOptions options;
    private int width;
    private int height;
    private boolean captured;
    private int untilAnchor;

    /** Whether the game asked for input since the last picture. A loading screen does not, so its pictures fetch events. */
    private boolean polled;

    private Runnable closedWhileLoading = () -> {};

    private GlfwWindow(WindowOptions options) {
        this.options = options;
        window = glfw.open(options.width(), options.height());
        glfwMakeContextCurrent(window);
        GL.createCapabilities(true);
        renderer = String.valueOf(GL11C.glGetString(GL11C.GL_RENDERER));
        listen();
        WindowIcon.set(window);
        Monitors.place(window, options);
        glfwSwapInterval(options.vsync() ? 1 : 0);
        glfwShowWindow(window);
        glfwPollEvents();
        measure();
    }

    /** @throws UserError where there is no display, or no OpenGL 4.1 */
    public static GlfwWindow open(WindowOptions options) {
        return new GlfwWindow(options);
    }

    /** Runs this when the window is closed over a loading screen, where no frame would notice. */
    public void onCloseWhileLoading(Runnable action) {
        closedWhileLoading = action;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public boolean onScreen() {
        return true;
    }

    @Override
    public void connect(Context context) {
        context.answer(Topics.WINDOW_DEVICES, devices -> {
            poll(devices);
            screenshots.announce(context.bus());
        });
        context.answer(Topics.WINDOW_CLIPBOARD, this::useClipboard);
        context.answer(Topics.WINDOW_DESKTOP, this::describe);
        context.on(Topics.WINDOW_SCREENSHOT, screenshots::want);
        context.on(Topics.SETTINGS_WINDOW, this::apply);
    }

    @Override
    public void present() {
        screenshots.takeIfWanted(width, height);
        glfwSwapBuffers(window);
        if (!polled) {
            glfwPollEvents();
            measure();
            if (glfwWindowShouldClose(window)) {
                closedWhileLoading.run();
            }
        } else if (options.frameCap() > 0) {
            pacer.await(options.frameCap());
        }
        polled = false;
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        Callbacks.glfwFreeCallbacks(window);
        glfwDestroyWindow(window);
        glfw.close();
    }

    private void listen() {
        glfwSetKeyCallback(window, (w, code, scan, action, modifiers) -> events.onKey(code, action, modifiers));
        glfwSetCharCallback(window, (w, letter) -> events.onLetter(letter));
        glfwSetMouseButtonCallback(window, (w, button, action, modifiers) -> events.onButton(button, action));
        glfwSetCursorPosCallback(window, (w, x, y) -> events.onCursor(x, y));
        glfwSetScrollCallback(window, (w, x, y) -> events.onScroll(y));
        glfwSetWindowFocusCallback(window, (w, gained) -> events.onFocus(gained));
        if (glfwRawMouseMotionSupported()) {
            glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
        }
    }

    private void poll(Devices devices) {
        polled = true;
        glfwGetWindowSize(window, across, down);
        events.deliverTo(devices, width == 0 || across[0] == 0 ? 1 : (float) width / across[0]);
        capture(devices.captureMouse && events.focused());
        if (width == 0) {
            glfwWaitEventsTimeout(MINIMISED_WAIT_SECONDS);
        } else {
            glfwPollEvents();
        }
        anchor();
        gamepads.poll(devices);
        devices.closing = glfwWindowShouldClose(window);
        measure();
    }

    private void capture(boolean wanted) {
        if (wanted != captured) {
            captured = wanted;
            glfwSetInputMode(window, GLFW_CURSOR, wanted ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
            events.onCapture(wanted);
            untilAnchor = wanted ? SETTLING_POLLS : 0;
        }
    }

    /** Where a capture made the cursor jump, it has done so by now, and the player's first movement need not be dropped. */
    private void anchor() {
        if (untilAnchor > 0 && --untilAnchor == 0) {
            double[] x = {0};
            double[] y = {0};
            glfwGetCursorPos(window, x, y);
            events.onCursor(x[0], y[0]);
        }
    }

    private void measure() {
        glfwGetFramebufferSize(window, across, down);
        boolean hidden = across[0] == 0 || down[0] == 0 || glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE;
        width = hidden ? 0 : across[0];
        height = hidden ? 0 : down[0];
    }

    private void apply(WindowOptions changed) {
        if (changed.style() != options.style()
                || changed.monitor() != options.monitor()
                || changed.width() != options.width()
                || changed.height() != options.height()) {
            Monitors.place(window, changed);
        }
        glfwSwapInterval(changed.vsync() ? 1 : 0);
        options = changed;
    }

    private void useClipboard(Clipboard clipboard) {
        if (clipboard.write) {
            glfwSetClipboardString(window, clipboard.text);
        } else {
            clipboard.text = Objects.requireNonNullElse(glfwGetClipboardString(window), "");
        }
    }

    private void describe(Desktop desktop) {
        desktop.renderer = renderer;
        desktop.monitors.clear();
        desktop.monitors.addAll(Monitors.names());
        desktop.keyCaps.clear();
        for (int code = GLFW_KEY_SPACE; code <= GLFW_KEY_WORLD_2; code++) {
            Key key = KeyCodes.key(code);
            String cap = key == null ? null : glfwGetKeyName(code, 0);
            if (cap != null && !cap.isBlank()) {
                desktop.keyCaps.put(key, cap);
            }
        }
    }
}
