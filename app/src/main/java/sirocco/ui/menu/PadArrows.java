package sirocco.ui.menu;

import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;

/** Makes the gamepad's cross and left stick repeat like arrow keys. */
final class PadArrows {
    private static final float PUSHED = 0.6f;
    private static final float FIRST_SECONDS = 0.4f;
    private static final float REPEAT_SECONDS = 0.08f;
    private static final List<Key> CROSS = List.of(Key.PAD_UP, Key.PAD_DOWN, Key.PAD_LEFT, Key.PAD_RIGHT);

    private @Nullable Key held;
    private float wait;

    /** The arrow to press in this frame, if any. The cross's first press is a stroke of its own. */
    @Nullable
    Key follow(Devices devices, float dt) {
        Key stick = direction(devices.leftStick);
        Key now = stick;
        for (int i = 0; i < CROSS.size(); i++) {
            now = devices.held(CROSS.get(i)) ? CROSS.get(i) : now;
        }
        if (now != held) {
            held = now;
            wait = FIRST_SECONDS;
            return now == stick ? stick : null;
        }
        wait -= dt;
        if (wait > 0) {
            return null;
        }
        wait = REPEAT_SECONDS;
        return held;
    }

    private static @Nullable Key direction(Vector2f stick) {
        if (stick.length() < PUSHED) {
            return null;
        }
        if (Math.abs(stick.x) > Math.abs(stick.y)) {
            return stick.x > 0 ? Key.PAD_RIGHT : Key.PAD_LEFT;
        }
        return stick.y > 0 ? Key.PAD_DOWN : Key.PAD_UP;
    }
}
