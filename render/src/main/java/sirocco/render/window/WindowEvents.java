package sirocco.render.window;

import static org.lwjgl.glfw.GLFW.*;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.core.window.Stroke;

/** Turns GLFW's callbacks into {@link Devices}. It calls nothing in GLFW itself, so that tests can play the system. */
final class WindowEvents {
    private final IntFunction<@Nullable String> keyCaps;

    /** Until the first poll, while the game loads, events fall into one that nobody reads. */
    private Devices devices = new Devices();

    private float pixelsPerPoint = 1;
    private boolean focused = true;
    private boolean captured;
    private boolean anchored;
    private double lastX;
    private double lastY;
    private double wheel;

    /** {@code keyCaps} gives what the layout in use types on a key. */
    WindowEvents(IntFunction<@Nullable String> keyCaps) {
        this.keyCaps = keyCaps;
    }

    /** Sends the events that follow to {@code target}. Keys that went down while the game loaded stay down. */
    void deliverTo(Devices target, float newPixelsPerPoint) {
        pixelsPerPoint = newPixelsPerPoint;
        if (target != devices) {
            passOnFullScreen(target);
            Key.ALL.stream().filter(devices::held).forEach(target::press);
            devices = target;
        }
        devices.focused = focused;
    }

    /** A player may want out of full screen while the game starts. Other taps from that time would only stray into menus. */
    private void passOnFullScreen(Devices target) {
        for (int i = 0; i < devices.strokes.size(); i++) {
            Stroke early = devices.strokes.get(i);
            Key key = early.key;
            if (key != null && !early.repeat && (early.fullScreen || key == Key.F11)) {
                target.press(key).fullScreen = early.fullScreen;
                target.release(key);
                devices.release(key);
            }
        }
    }

    boolean focused() {
        return focused;
    }

    void onFocus(boolean gained) {
        focused = gained;
        devices.focused = gained;
        if (!gained) {
            devices.releaseAll();
        }
    }

    void onCapture(boolean nowCaptured) {
        captured = nowCaptured;
        onJump();
    }

    /** The cursor's next position is no movement of the hand: it was captured, or the window came under it. */
    void onJump() {
        anchored = false;
    }

    void onKey(int code, int action, int modifiers) {
        Key key = KeyCodes.key(code);
        if (key == null) {
            return;
        }
        if (action == GLFW_RELEASE) {
            devices.release(key);
            return;
        }
        Stroke stroke = devices.press(key);
        stroke.repeat = action == GLFW_REPEAT;
        stroke.shift = (modifiers & GLFW_MOD_SHIFT) != 0;
        // Windows reports AltGr, which types letters, as Control with Alt.
        boolean command = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 && (modifiers & GLFW_MOD_ALT) == 0;
        int held = modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER | GLFW_MOD_ALT);
        stroke.paste = (command && types(code, 'v')) || (stroke.shift && key == Key.INSERT);
        stroke.copy = command && types(code, 'c');
        stroke.fullScreen = (held == GLFW_MOD_ALT && (key == Key.ENTER || key == Key.NUMPAD_ENTER))
                || (held == (GLFW_MOD_CONTROL | GLFW_MOD_SUPER) && types(code, 'f'));
    }

    void onLetter(int codePoint) {
        devices.type(codePoint);
    }

    void onButton(int button, int action) {
        if (button > GLFW_MOUSE_BUTTON_5) {
            return;
        }
        Key key = Key.ALL.get(Key.MOUSE_LEFT.ordinal() + button);
        if (action == GLFW_PRESS) {
            devices.press(key);
        } else {
            devices.release(key);
        }
    }

    void onCursor(double x, double y) {
        if (!captured) {
            devices.pointer.set(x * pixelsPerPoint, y * pixelsPerPoint);
        } else if (anchored) {
            devices.mouseX += (float) (x - lastX);
            devices.mouseY += (float) (y - lastY);
        }
        anchored = true;
        lastX = x;
        lastY = y;
    }

    /** A touchpad scrolls in fractions, which add up to notches. */
    void onScroll(double notches) {
        wheel += notches;
        while (Math.abs(wheel) >= 1) {
            Key key = wheel > 0 ? Key.WHEEL_UP : Key.WHEEL_DOWN;
            devices.press(key);
            devices.release(key);
            wheel -= Math.signum(wheel);
        }
    }

    /** Shortcuts follow the letter on a Latin layout, and the US position on any other. */
    private boolean types(int code, char letter) {
        String cap = keyCaps.apply(code);
        boolean latin = cap != null && cap.length() == 1 && cap.charAt(0) < 0x80;
        return latin ? String.valueOf(letter).equalsIgnoreCase(cap) : code == GLFW_KEY_A + letter - 'a';
    }
}
