package sirocco.ui.input;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sirocco.core.window.Key;

/** The short name of each key. */
final class KeyNames {
    private KeyNames() {}

    /** {@code cap} is what the layout types on the key, if anything. */
    static String of(Key key, @Nullable String cap) {
        if (key.name().startsWith("DIGIT_")) {
            // AZERTY types signs on these, but prints the digits on them too.
            return key.name().substring("DIGIT_".length());
        }
        if (key.isLongPress()) {
            return "Hold "
                    + usual(Key.valueOf(key.name().substring("HOLD_".length()))).replace("Pad ", "");
        }
        if (cap == null) {
            return usual(key);
        }
        String capital = cap.toUpperCase(Locale.ROOT);
        return capital.length() == cap.length() ? capital : cap;
    }

    private static String usual(Key key) {
        return switch (key) {
            case ESCAPE -> "Esc";
            case LEFT_SHIFT -> "Shift";
            case LEFT_CONTROL -> "Ctrl";
            case LEFT_ALT -> "Alt";
            case RIGHT_CONTROL -> "Right Ctrl";
            case MOUSE_LEFT -> "LMB";
            case MOUSE_RIGHT -> "RMB";
            case MOUSE_MIDDLE -> "MMB";
            case PAD_A, PAD_B, PAD_X, PAD_Y, PAD_LB, PAD_RB, PAD_LS, PAD_RS, PAD_LT, PAD_RT ->
                key.name().substring("PAD_".length());
            default -> words(key.name().replace("NUMPAD", "NUM"));
        };
    }

    private static String words(String constant) {
        return Arrays.stream(constant.split("_"))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
    }
}
