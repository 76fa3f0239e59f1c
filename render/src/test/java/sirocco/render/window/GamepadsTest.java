package sirocco.render.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFWGamepadState;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;

class GamepadsTest {
    private final Gamepads gamepads = new Gamepads();
    private final Devices devices = new Devices();
    private final GLFWGamepadState pad = GLFWGamepadState.create()
            .axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1)
            .axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, -1);

    @Test
    void buttonsOnBothSidesOfTheGuideButtonKeepTheirNamesAndUnpluggingLetsGo() {
        pad.buttons(GLFW_GAMEPAD_BUTTON_START, (byte) 1).buttons(GLFW_GAMEPAD_BUTTON_DPAD_LEFT, (byte) 1);
        pad.axes(GLFW_GAMEPAD_AXIS_LEFT_Y, -1);
        read();
        assertThat(Key.ALL).filteredOn(devices::held).containsExactly(Key.PAD_START, Key.PAD_LEFT);
        assertThat(devices.leftStick.y).isEqualTo(-1);
        gamepads.begin(devices);
        gamepads.finish(devices);
        assertThat(Key.ALL).noneMatch(devices::held);
        assertThat(devices.leftStick.y).isZero();
    }

    @Test
    void aTremblingTriggerIsOnePress() {
        for (float travel : new float[] {-0.45f, -0.35f, -0.45f, -0.35f, -0.55f}) {
            pad.axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, travel);
            read();
        }
        assertThat(devices.strokes.size()).isEqualTo(1);
        assertThat(devices.held(Key.PAD_RT)).isTrue();
    }

    @Test
    void aPadWithNoTriggersHoldsNoneEvenInTheSlotOfOneThatHadThem() {
        read();
        gamepads.forget(0);
        pad.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, 0).axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 0);
        read();
        assertThat(Key.ALL).noneMatch(devices::held);
    }

    @Test
    void aMouseThatCountsAsAPadLeavesARealPadsTriggersAlone() {
        for (float travel : new float[] {-1, 1, -1}) {
            gamepads.begin(devices);
            gamepads.add(0, GLFWGamepadState.create(), devices);
            gamepads.add(1, pad.axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, travel), devices);
            gamepads.finish(devices);
            assertThat(devices.held(Key.PAD_RT)).isEqualTo(travel > 0);
            assertThat(devices.held(Key.PAD_LT)).isFalse();
        }
    }

    private void read() {
        gamepads.begin(devices);
        gamepads.add(0, pad, devices);
        gamepads.finish(devices);
    }
}
