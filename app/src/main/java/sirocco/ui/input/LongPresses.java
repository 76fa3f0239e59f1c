package sirocco.ui.input;

import java.util.Arrays;
import java.util.function.Consumer;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.ui.settings.Action;

/**
 * Tells a tap of a gamepad's button from a long press, where both are bound. The tap then acts as the button comes up,
 * unless its action {@linkplain Action#isImmediate cannot wait}.
 */
public final class LongPresses {
    private static final float LONG_SECONDS = 0.3f;
    private static final float UP = -1;

    private final Bindings bindings;
    private final Consumer<Key> act;

    /** For each key, the seconds for which it has been timed, or {@link #UP}. */
    private final float[] downFor = new float[Key.ALL.size()];

    public LongPresses(Bindings bindings, Consumer<Key> act) {
        this.bindings = bindings;
        this.act = act;
        forget();
    }

    public void press(Key key) {
        Key longPress = key.longPress();
        boolean timed = longPress != null && bindings.action(longPress) != null;
        if (timed && downFor[key.ordinal()] != UP) {
            letGo(key);
        }
        downFor[key.ordinal()] = timed ? 0 : UP;
        if (!timed || actsAtOnce(key)) {
            act.accept(key);
        }
    }

    /** Follows what is held, after the frame's presses. */
    public void follow(Devices devices, float dt) {
        for (int i = Key.PAD_A.ordinal(); i < downFor.length; i++) {
            Key key = Key.ALL.get(i);
            Key longPress = key.longPress();
            if (downFor[i] == UP || longPress == null) {
                continue;
            }
            downFor[i] += dt;
            if (!devices.held(key)) {
                letGo(key);
            } else if (downFor[i] >= LONG_SECONDS) {
                downFor[i] = UP;
                act.accept(longPress);
            }
        }
    }

    /** Drops the presses that are being timed, as a menu opens. */
    public void forget() {
        Arrays.fill(downFor, UP);
    }

    private void letGo(Key key) {
        downFor[key.ordinal()] = UP;
        if (!actsAtOnce(key)) {
            act.accept(key);
        }
    }

    private boolean actsAtOnce(Key key) {
        Action action = bindings.action(key);
        return action != null && action.isImmediate();
    }
}
