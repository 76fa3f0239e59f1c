package sirocco.render.window;

import static org.lwjgl.glfw.GLFW.*;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11C;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.registry.Context;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Clipboard;
import sirocco.core.window.Desktop;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.core.window.WindowOptions;
import sirocco.render.display.Display;
import sirocco.render.display.Glfw;
import sirocco.render.display.WindowSystem;

/** The game's window. All of its methods are for the thread that opened it, which on macOS must be the first. */
public final class GlfwWindow implements Display {
    private static final Logger LOG = LoggerFactory.getLogger(GlfwWindow.class);

    /** A minimised window has no monitor to wait for, so it waits this long for events instead. */
    private static final double MINIMISED_WAIT_SECONDS = 1.0 / 60;

    private static final int SETTLING_POLLS = 3;

    /** The smallest picture that the player can drag the window to. */
    private static final int LEAST_SIDE = 64;

    private final Glfw glfw = new Glfw();
    private final WindowEvents events = new WindowEvents(this::keyCap);
    private final Gamepads gamepads = new Gamepads();
    private final FramePacer pacer = FramePacer.onSystemClock();
    private final Screenshots screenshots = new Screenshots();
    private final int[] across = {0};
    private final int[] down = {0};
    private final long window;
    private final String renderer;
    private final WindowPlacement placement;
    private final FrameQueue queue = FrameQueue.ofCurrentContext();
    private final InputMethod inputMethod;
    private WindowOptions options;
    private int frameRate;

    /** Whether the window may be on another monitor than when the frame rate was found. */
    private boolean moved = true;

    /** Wayland may have no keyboard, and GLFW then crashes when asked for a key's name or for the clipboard. */
    private boolean hasKeyboard = glfw.system() != WindowSystem.WAYLAND;

    private int width;
    private int height;
    private boolean captured;
    private int untilAnchor;

    private GlfwWindow(WindowOptions options) {
        this.options = options;
        glfwWindowHint(GLFW_SCALE_FRAMEBUFFER, options.highDensity() ? GLFW_TRUE : GLFW_FALSE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, options.exactSize() ? GLFW_FALSE : GLFW_TRUE);
        window = glfw.createWindow(options.width(), options.height());
        renderer = String.valueOf(GL11C.glGetString(GL11C.GL_RENDERER));
        inputMethod = InputMethod.of(window, glfw.system());
        events.onFocus(hasKeyboard);
        listen();
        WindowIcon.set(window);
        glfwSetWindowSizeLimits(window, LEAST_SIDE, LEAST_SIDE, GLFW_DONT_CARE, GLFW_DONT_CARE);
        glfwSwapInterval(options.vsync() ? 1 : 0);
        placement = new WindowPlacement(window, glfw.system(), options);
        glfwPollEvents();
        measure();
        LOG.info("Opened a window on {}, for {} frames a second", glfw.system(), frameRate);
    }

    /** @throws UserError where there is no display, or no OpenGL 4.1 */
    public static GlfwWindow open(WindowOptions options) {
        return new GlfwWindow(options);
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
    public int frameRate() {
        return frameRate;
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
    public void fetchEvents() {
        glfwPollEvents();
        measure();
    }

    @Override
    public void present() {
        screenshots.takeIfWanted(width, height);
        glfwSwapBuffers(window);
        queue.swapped();
        if (options.frameCap() > 0 && events.focused()) {
            pacer.await(options.frameCap());
        } else if (options.frameCap() > 0) {
            pacer.awaitRoughly(options.frameCap());
        }
    }

    @Override
    public void close() {
        glfw.close();
    }

    private void listen() {
        glfwSetKeyCallback(window, (w, code, scan, action, modifiers) -> events.onKey(code, action, modifiers));
        glfwSetCharCallback(window, (w, letter) -> events.onLetter(letter));
        glfwSetMouseButtonCallback(window, (w, button, action, modifiers) -> events.onButton(button, action));
        glfwSetCursorPosCallback(window, (w, x, y) -> events.onCursor(x, y));
        glfwSetScrollCallback(window, (w, x, y) -> events.onScroll(y));
        // X11 follows this with the cursor's place in the window, even while the cursor is captured.
        glfwSetCursorEnterCallback(window, (w, entered) -> expectJump());
        glfwSetWindowPosCallback(window, (w, x, y) -> moved = true);
        glfwSetWindowFocusCallback(window, (w, gained) -> {
            hasKeyboard |= gained;
            moved = true;
            events.onFocus(gained);
        });
        if (glfwRawMouseMotionSupported()) {
            glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
        }
    }

    private void poll(Devices devices) {
        glfwGetWindowSize(window, across, down);
        events.deliverTo(devices, width == 0 || across[0] == 0 ? 1 : (float) width / across[0]);
        capture(devices.captureMouse && events.focused());
        inputMethod.update(captured);
        if (width == 0) {
            glfwWaitEventsTimeout(MINIMISED_WAIT_SECONDS);
        } else {
            glfwPollEvents();
        }
        anchor();
        placement.update();
        gamepads.poll(devices, events.focused() || !hasKeyboard);
        devices.closing = glfwWindowShouldClose(window);
        measure();
    }

    private void capture(boolean wanted) {
        if (wanted != captured) {
            captured = wanted;
            glfwSetInputMode(window, GLFW_CURSOR, wanted ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
            events.onCapture(wanted);
            expectJump();
        }
    }

    private void expectJump() {
        events.onJump();
        untilAnchor = captured ? SETTLING_POLLS : 0;
    }

    /** The cursor has made its jump by now, and the player's first movement need not be dropped. */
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
        if (moved) {
            moved = false;
            frameRate = frameRate(
                    options, placement.monitor().map(Monitor::refreshRate).orElse(0));
        }
    }

    /** With vsync off, a cap above the monitor's rate is still what the player asked for. */
    static int frameRate(WindowOptions options, int refreshRate) {
        int monitor = refreshRate > 0 ? refreshRate : USUAL_FRAME_RATE;
        if (options.frameCap() == 0) {
            return monitor;
        }
        return options.vsync() ? Math.min(monitor, options.frameCap()) : options.frameCap();
    }

    private void apply(WindowOptions changed) {
        if (placement.apply(changed)) {
            expectJump();
        }
        moved = true;
        glfwSwapInterval(changed.vsync() ? 1 : 0);
        options = changed;
    }

    private void useClipboard(Clipboard clipboard) {
        if (!hasKeyboard) {
            return;
        }
        if (clipboard.write) {
            glfwSetClipboardString(window, clipboard.text);
        } else {
            clipboard.text = Objects.requireNonNullElse(glfwGetClipboardString(window), "");
        }
    }

    private @Nullable String keyCap(int code) {
        return hasKeyboard ? glfwGetKeyName(code, 0) : null;
    }

    private void describe(Desktop desktop) {
        desktop.renderer = renderer;
        desktop.monitors.clear();
        Monitor.connected().forEach(monitor -> desktop.monitors.add(monitor.name()));
        desktop.keyCaps.clear();
        for (int code = GLFW_KEY_SPACE; code <= GLFW_KEY_WORLD_2; code++) {
            Key key = KeyCodes.key(code);
            String cap = key == null ? null : keyCap(code);
            if (cap != null && !cap.isBlank()) {
                desktop.keyCaps.put(key, cap);
            }
        }
    }
}
