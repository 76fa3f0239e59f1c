package sirocco.render.window;

import static org.lwjgl.glfw.GLFW.*;

import org.joml.Vector2f;
import org.lwjgl.glfw.GLFWGamepadState;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;

/** Reads every connected gamepad as one, so that any of them plays and any may be plugged in or pulled at any time. */
final class Gamepads {
    /** A trigger rests at -1. It is pulled past the first mark and let go past the second, so that it never flutters. */
    private static final float TRIGGER_PULLED = -0.4f;

    private static final float TRIGGER_RELEASED = -0.6f;

    private final GLFWGamepadState state = GLFWGamepadState.create();

    /** A bit for each of the gamepad's keys, from {@link Key#PAD_A} on. */
    private int down;

    /**
     * For each pad, a bit for each trigger that has been seen at rest. A trigger that a pad lacks reads 0 for ever, which
     * is half pulled, and some mice count as pads.
     */
    private final int[] provenTriggers = new int[GLFW_JOYSTICK_LAST + 1];

    /** While the game is not {@code listening}, every pad counts as let go. */
    void poll(Devices devices, boolean listening) {
        begin(devices);
        for (int slot = GLFW_JOYSTICK_1; slot <= GLFW_JOYSTICK_LAST; slot++) {
            if (listening && glfwJoystickIsGamepad(slot) && glfwGetGamepadState(slot, state)) {
                add(slot, state, devices);
            } else {
                forget(slot);
            }
        }
        finish(devices);
    }

    /** The next pad in this slot may be another. */
    void forget(int slot) {
        provenTriggers[slot] = 0;
    }

    void begin(Devices devices) {
        down = 0;
        devices.leftStick.zero();
        devices.rightStick.zero();
    }

    void add(int slot, GLFWGamepadState pad, Devices devices) {
        for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++) {
            if (button != GLFW_GAMEPAD_BUTTON_GUIDE && pad.buttons(button) == GLFW_PRESS) {
                down |= 1 << (button > GLFW_GAMEPAD_BUTTON_GUIDE ? button - 1 : button);
            }
        }
        addTrigger(slot, Key.PAD_LT, pad.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER), devices);
        addTrigger(slot, Key.PAD_RT, pad.axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER), devices);
        keepFurther(devices.leftStick, pad.axes(GLFW_GAMEPAD_AXIS_LEFT_X), pad.axes(GLFW_GAMEPAD_AXIS_LEFT_Y));
        keepFurther(devices.rightStick, pad.axes(GLFW_GAMEPAD_AXIS_RIGHT_X), pad.axes(GLFW_GAMEPAD_AXIS_RIGHT_Y));
    }

    void finish(Devices devices) {
        for (int i = Key.PAD_A.ordinal(); i <= Key.PAD_RT.ordinal(); i++) {
            Key key = Key.ALL.get(i);
            if ((down & bit(key)) == 0) {
                devices.release(key);
            } else if (!devices.held(key)) {
                devices.press(key);
            }
        }
    }

    private void addTrigger(int slot, Key key, float travel, Devices devices) {
        if (travel < TRIGGER_PULLED) {
            provenTriggers[slot] |= bit(key);
        }
        if ((provenTriggers[slot] & bit(key)) != 0
                && travel > (devices.held(key) ? TRIGGER_RELEASED : TRIGGER_PULLED)) {
            down |= bit(key);
        }
    }

    private static int bit(Key key) {
        return 1 << (key.ordinal() - Key.PAD_A.ordinal());
    }

    private static void keepFurther(Vector2f stick, float x, float y) {
        if (x * x + y * y > stick.lengthSquared()) {
            stick.set(x, y);
        }
    }
}
