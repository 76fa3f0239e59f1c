package sirocco.core.window;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Anything that can be pressed. A keyboard key is a position, named for what a US keyboard has there. */
public enum Key {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    I,
    J,
    K,
    L,
    M,
    N,
    O,
    P,
    Q,
    R,
    S,
    T,
    U,
    V,
    W,
    X,
    Y,
    Z,
    DIGIT_0,
    DIGIT_1,
    DIGIT_2,
    DIGIT_3,
    DIGIT_4,
    DIGIT_5,
    DIGIT_6,
    DIGIT_7,
    DIGIT_8,
    DIGIT_9,
    F1,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F11,
    F12,
    NUMPAD_0,
    NUMPAD_1,
    NUMPAD_2,
    NUMPAD_3,
    NUMPAD_4,
    NUMPAD_5,
    NUMPAD_6,
    NUMPAD_7,
    NUMPAD_8,
    NUMPAD_9,
    NUMPAD_DECIMAL,
    NUMPAD_DIVIDE,
    NUMPAD_MULTIPLY,
    NUMPAD_SUBTRACT,
    NUMPAD_ADD,
    NUMPAD_ENTER,
    ESCAPE,
    ENTER,
    TAB,
    BACKSPACE,
    INSERT,
    DELETE,
    RIGHT,
    LEFT,
    DOWN,
    UP,
    PAGE_UP,
    PAGE_DOWN,
    HOME,
    END,
    SPACE,
    APOSTROPHE,
    COMMA,
    MINUS,
    PERIOD,
    SLASH,
    SEMICOLON,
    EQUAL,
    LEFT_BRACKET,
    BACKSLASH,
    RIGHT_BRACKET,
    GRAVE,
    /** The key beside the left shift that European keyboards add. */
    ISO_EXTRA,
    CAPS_LOCK,
    LEFT_SHIFT,
    LEFT_CONTROL,
    LEFT_ALT,
    RIGHT_SHIFT,
    RIGHT_CONTROL,
    RIGHT_ALT,
    MOUSE_LEFT,
    MOUSE_RIGHT,
    MOUSE_MIDDLE,
    MOUSE_4,
    MOUSE_5,
    /** A notch of the wheel is struck but never held. */
    WHEEL_UP,
    WHEEL_DOWN,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LB,
    PAD_RB,
    PAD_BACK,
    PAD_START,
    PAD_LS,
    PAD_RS,
    PAD_UP,
    PAD_RIGHT,
    PAD_DOWN,
    PAD_LEFT,
    PAD_LT,
    PAD_RT,
    /** A long press of a button. The window never reports these: the ui makes them from the buttons above. */
    HOLD_PAD_A,
    HOLD_PAD_B,
    HOLD_PAD_X,
    HOLD_PAD_Y,
    HOLD_PAD_LB,
    HOLD_PAD_RB,
    HOLD_PAD_BACK,
    HOLD_PAD_LS,
    HOLD_PAD_RS,
    HOLD_PAD_UP,
    HOLD_PAD_RIGHT,
    HOLD_PAD_DOWN,
    HOLD_PAD_LEFT;

    public static final List<Key> ALL = List.of(values());

    private static final String HOLD = "HOLD_";
    private static final Map<Key, Key> LONG_PRESSES = ALL.stream()
            .filter(Key::isLongPress)
            .collect(Collectors.toUnmodifiableMap(key -> valueOf(key.name().substring(HOLD.length())), key -> key));
    private static final Map<Key, Key> BUTTONS =
            LONG_PRESSES.keySet().stream().collect(Collectors.toUnmodifiableMap(LONG_PRESSES::get, key -> key));

    public boolean isLongPress() {
        return compareTo(PAD_RT) > 0;
    }

    /** The long press of this button, if it has one. */
    public @Nullable Key longPress() {
        return LONG_PRESSES.get(this);
    }

    /** The button that a long press is made with, or else this key. */
    public Key button() {
        return BUTTONS.getOrDefault(this, this);
    }

    public boolean onGamepad() {
        return compareTo(PAD_A) >= 0;
    }
}
