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

    void poll(Devices devices) {
        begin(devices);
        for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST && devices.focused; pad++) {
            if (glfwJoystickIsGamepad(pad) && glfwGetGamepadState(pad, state)) {
                add(state, devices);
            }
        }
        finish(devices);
    }

    void begin(Devices devices) {
        down = 0;
        devices.leftStick.zero();
        devices.rightStick.zero();
    }

    void add(GLFWGamepadState pad, Devices devices) {
        for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++) {
            if (button != GLFW_GAMEPAD_BUTTON_GUIDE && pad.buttons(button) == GLFW_PRESS) {
                down |= 1 << (button > GLFW_GAMEPAD_BUTTON_GUIDE ? button - 1 : button);
            }
        }
        addTrigger(Key.PAD_LT, pad.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER), devices);
        addTrigger(Key.PAD_RT, pad.axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER), devices);
        keepFurther(devices.leftStick, pad.axes(GLFW_GAMEPAD_AXIS_LEFT_X), pad.axes(GLFW_GAMEPAD_AXIS_LEFT_Y));
        keepFurther(devices.rightStick, pad.axes(GLFW_GAMEPAD_AXIS_RIGHT_X), pad.axes(GLFW_GAMEPAD_AXIS_RIGHT_Y));
    }

    void finish(Devices devices) {
        for (int i = Key.PAD_A.ordinal(); i < Key.ALL.size(); i++) {
            Key key = Key.ALL.get(i);
            if ((down & bit(key)) == 0) {
                devices.release(key);
            } else if (!devices.held(key)) {
                devices.press(key);
            }
        }
    }

    private void addTrigger(Key key, float travel, Devices devices) {
        if (travel > (devices.held(key) ? TRIGGER_RELEASED : TRIGGER_PULLED)) {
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
