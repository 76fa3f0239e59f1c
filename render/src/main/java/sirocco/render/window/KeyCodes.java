package sirocco.render.window;

import static org.lwjgl.glfw.GLFW.*;

import org.jspecify.annotations.Nullable;
import sirocco.core.window.Key;

/** GLFW's number for each key of the keyboard. Both name keys by position, so no layout comes into it. */
final class KeyCodes {
    private static final @Nullable Key[] KEYS = new Key[GLFW_KEY_LAST + 1];

    static {
        run(GLFW_KEY_A, Key.A, Key.Z);
        run(GLFW_KEY_0, Key.DIGIT_0, Key.DIGIT_9);
        run(GLFW_KEY_F1, Key.F1, Key.F12);
        run(GLFW_KEY_KP_0, Key.NUMPAD_0, Key.NUMPAD_ENTER);
        run(GLFW_KEY_ESCAPE, Key.ESCAPE, Key.END);
        run(GLFW_KEY_COMMA, Key.COMMA, Key.SLASH);
        run(GLFW_KEY_LEFT_BRACKET, Key.LEFT_BRACKET, Key.RIGHT_BRACKET);
        run(GLFW_KEY_LEFT_SHIFT, Key.LEFT_SHIFT, Key.LEFT_ALT);
        run(GLFW_KEY_RIGHT_SHIFT, Key.RIGHT_SHIFT, Key.RIGHT_ALT);
        KEYS[GLFW_KEY_SPACE] = Key.SPACE;
        KEYS[GLFW_KEY_APOSTROPHE] = Key.APOSTROPHE;
        KEYS[GLFW_KEY_SEMICOLON] = Key.SEMICOLON;
        KEYS[GLFW_KEY_EQUAL] = Key.EQUAL;
        KEYS[GLFW_KEY_GRAVE_ACCENT] = Key.GRAVE;
        KEYS[GLFW_KEY_CAPS_LOCK] = Key.CAPS_LOCK;
        KEYS[GLFW_KEY_WORLD_1] = Key.ISO_EXTRA;
        KEYS[GLFW_KEY_WORLD_2] = Key.ISO_EXTRA;
    }

    private KeyCodes() {}

    static @Nullable Key key(int code) {
        return code >= 0 && code < KEYS.length ? KEYS[code] : null;
    }

    /** Pairs a run of codes with a run of keys that are declared in the same order. */
    private static void run(int firstCode, Key first, Key last) {
        for (int i = first.ordinal(); i <= last.ordinal(); i++) {
            KEYS[firstCode + i - first.ordinal()] = Key.ALL.get(i);
        }
    }
}
