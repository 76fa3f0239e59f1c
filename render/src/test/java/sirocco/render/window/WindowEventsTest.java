package sirocco.render.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;

class WindowEventsTest {
    private final Devices devices = new Devices();
    private final Map<Integer, String> layout = new HashMap<>();
    private final WindowEvents events = new WindowEvents(layout::get);

    @Test
    void everyKeyOfTheKeyboardHasTheCodeOfItsName() throws ReflectiveOperationException {
        for (Key key : Key.ALL.subList(0, Key.MOUSE_LEFT.ordinal())) {
            String name = key.name()
                    .replace("DIGIT_", "")
                    .replace("NUMPAD", "KP")
                    .replace("GRAVE", "GRAVE_ACCENT")
                    .replace("ISO_EXTRA", "WORLD_1");
            assertThat(KeyCodes.key(org.lwjgl
                            .glfw
                            .GLFW
                            .class
                            .getField("GLFW_KEY_" + name)
                            .getInt(null)))
                    .isEqualTo(key);
        }
        assertThat(KeyCodes.key(GLFW_KEY_UNKNOWN)).isNull();
    }

    @Test
    void thePointerIsInPixelsOnAHiDpiScreen() {
        events.deliverTo(devices, 2);
        events.onCursor(100, 50);
        assertThat(devices.pointer).isEqualTo(new Vector2f(200, 100));
    }

    @Test
    void theJumpThatFollowsACaptureIsDropped() {
        events.deliverTo(devices, 2);
        events.onCursor(10, 10);
        events.onCapture(true);
        events.onCursor(640, 360);
        events.onCursor(645, 358);
        assertThat(new float[] {devices.mouseX, devices.mouseY}).containsExactly(5, -2);
    }

    @Test
    void aKeyHeldWhileLoadingIsHeldAfterAndAltTabReleasesIt() {
        events.onKey(GLFW_KEY_W, GLFW_PRESS, 0);
        events.deliverTo(devices, 1);
        events.onButton(GLFW_MOUSE_BUTTON_LEFT, GLFW_PRESS);
        assertThat(Key.ALL).filteredOn(devices::held).containsExactly(Key.W, Key.MOUSE_LEFT);
        events.onFocus(false);
        assertThat(Key.ALL).noneMatch(devices::held);
    }

    @Test
    void ofTheTapsWhileTheGameStartsOnlyFullScreenIsKept() {
        for (int key : new int[] {GLFW_KEY_ENTER, GLFW_KEY_F11}) {
            events.onKey(key, GLFW_PRESS, 0);
            events.onKey(key, GLFW_RELEASE, 0);
        }
        events.deliverTo(devices, 1);

        assertThat(devices.strokes.size()).isOne();
        assertThat(devices.strokes.get(0).key).isEqualTo(Key.F11);
        assertThat(Key.ALL).noneMatch(devices::held);
    }

    @Test
    void pasteFollowsTheLetterOnDvorakAndThePlaceOnCyrillic() {
        events.deliverTo(devices, 1);
        layout.putAll(Map.of(GLFW_KEY_PERIOD, "v", GLFW_KEY_V, "k"));
        assertThat(pastes(GLFW_KEY_PERIOD, GLFW_MOD_CONTROL)).isTrue();
        assertThat(pastes(GLFW_KEY_PERIOD, GLFW_MOD_CONTROL | GLFW_MOD_ALT)).isFalse();
        assertThat(pastes(GLFW_KEY_V, GLFW_MOD_CONTROL)).isFalse();
        layout.put(GLFW_KEY_V, "м");
        assertThat(pastes(GLFW_KEY_V, GLFW_MOD_SUPER)).isTrue();
    }

    @Test
    void aTouchpadsFractionsAddUpToNotches() {
        events.deliverTo(devices, 1);
        for (int i = 0; i < 9; i++) {
            events.onScroll(-0.25);
        }
        assertThat(devices.strokes.size()).isEqualTo(2);
        assertThat(devices.strokes.get(0).key).isEqualTo(Key.WHEEL_DOWN);
    }

    @Test
    void aWindowThatComesUnderTheCursorDoesNotTurnTheAim() {
        events.deliverTo(devices, 1);
        events.onCapture(true);
        events.onCursor(160, 90);
        events.onJump();
        events.onCursor(400, 225);
        events.onCursor(403, 225);
        assertThat(new float[] {devices.mouseX, devices.mouseY}).containsExactly(3, 0);
    }

    @Test
    void theSystemsShortcutsForFullScreenAreKnownAndAltGrIsNone() {
        events.deliverTo(devices, 1);
        events.onKey(GLFW_KEY_ENTER, GLFW_PRESS, GLFW_MOD_ALT);
        events.onKey(GLFW_KEY_F, GLFW_PRESS, GLFW_MOD_CONTROL | GLFW_MOD_SUPER);
        events.onKey(GLFW_KEY_ENTER, GLFW_PRESS, GLFW_MOD_ALT | GLFW_MOD_CONTROL);
        events.onKey(GLFW_KEY_F, GLFW_PRESS, GLFW_MOD_CONTROL);
        assertThat(IntStream.range(0, 4).mapToObj(i -> devices.strokes.get(i).fullScreen))
                .containsExactly(true, true, false, false);
    }

    private boolean pastes(int code, int modifiers) {
        events.onKey(code, GLFW_PRESS, modifiers);
        return devices.strokes.get(devices.strokes.size() - 1).paste;
    }
}
