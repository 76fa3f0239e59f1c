package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.LongToIntFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import sirocco.core.event.PlayerEvent;
import sirocco.core.input.Input;
import sirocco.core.match.Mode;
import sirocco.core.math.Angle;
import sirocco.core.overlay.Quad;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.view.Controls;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;

class ControlsTest {
    private final UiRig rig = UiRig.inMatch(Status.Kind.SOLO, Mode.TDM);

    @Test
    void keysPressedInTheVeryFirstFrameCount() {
        UiRig fresh = new UiRig(Settings.defaults())
                .begin(Status.Kind.SOLO, Mode.TDM)
                .devices(devices -> {
                    devices.press(Key.W);
                    devices.press(Key.D);
                    devices.press(Key.MOUSE_LEFT);
                });
        long input = fresh.tick();
        assertThat(Input.moveAngle(Input.move(input))).isEqualTo(Angle.degrees(45));
        assertThat(Input.buttons(input)).isEqualTo(Input.FIRE);
        assertThat(fresh.mouseCaptured).isTrue();
    }

    @Test
    void everyTapBetweenTwoTicksArrivesWithAGapAfterIt() {
        rig.tap(Key.MOUSE_LEFT, Key.MOUSE_LEFT);
        assertThat(ticks(5, Input::buttons)).containsExactly(Input.FIRE, 0, Input.FIRE, 0, 0);
        rig.tap(Key.R, Key.R, Key.V);
        assertThat(ticks(5, Input::action)).containsExactly(Input.RELOAD, 0, Input.RELOAD, Input.MELEE, 0);
    }

    @Test
    void askingOnlyForTheLookUsesUpNoTap() {
        rig.tap(Key.SPACE);
        rig.bus.ask(Topics.INPUT_CONTROLS, new Controls());
        assertThat(ticks(2, Input::buttons)).containsExactly(Input.JUMP, 0);
    }

    @Test
    void theMouseTurnsTheLookInTheSameFrameByQuakesMeasure() {
        rig.settings.set(SettingCatalogue.SENSITIVITY, 1.0);
        move(1000, 500);
        assertThat(Math.toDegrees(look().yaw)).isCloseTo(22, within(1e-3));
        assertThat(Math.toDegrees(look().pitch)).isCloseTo(-11, within(1e-3));
        rig.settings.set(SettingCatalogue.INVERT, true);
        move(0, 100_000);
        assertThat(Input.pitch(rig.tick())).isEqualTo(Input.MAX_PITCH);
    }

    @Test
    void aimingSlowsTheMouseByTheZoomAndItsOwnSensitivity() {
        rig.settings.set(SettingCatalogue.SENSITIVITY, 1.0);
        rig.settings.set(SettingCatalogue.AIM_SENSITIVITY, 0.5);
        rig.snapshot.players.get(0).aim = 1;
        rig.frames(1);
        move(1000, 0);
        float zoom = Units.real(UiRig.CONTENT
                .weapon(UiRig.CONTENT.tuning().loadout().primary())
                .handling()
                .zoom());
        assertThat(Math.toDegrees(look().yaw)).isCloseTo(11 / zoom, within(1e-3));
    }

    @Test
    void aNewLifeFacesTheWayItWasSpawned() {
        move(300, 300);
        PlayerEvent spawn = new PlayerEvent();
        spawn.value = Angle.QUARTER;
        rig.bus.emit(Topics.PLAYER_SPAWN, spawn);
        assertThat(rig.frames(1).tick()).isEqualTo(Input.of(Angle.QUARTER, 0, Input.STILL, 0, Input.NO_ACTION));
    }

    @Test
    void aToggledCrouchLastsUntilASprint() {
        rig.settings.set(SettingCatalogue.CROUCH_GRIP, SettingCatalogue.Grip.TOGGLE);
        rig.tap(Key.C);
        assertThat(ticks(3, Input::buttons)).containsOnly(Input.CROUCH);
        rig.devices(devices -> devices.press(Key.LEFT_SHIFT));
        assertThat(ticks(2, Input::buttons)).containsOnly(Input.SPRINT);
    }

    @Test
    void aQuickSecondPressOfAToggledSprintReachesLogicAndALateOneEndsIt() {
        rig.devices(devices -> devices.leftStick.set(0, -1)).tap(Key.PAD_LS);
        assertThat(ticks(20, Input::buttons)).containsOnly(Input.SPRINT);
        rig.tap(Key.PAD_LS);
        assertThat(ticks(3, Input::buttons)).containsExactly(0, Input.SPRINT, Input.SPRINT);
        assertThat(ticks(60, Input::buttons)).containsOnly(Input.SPRINT);
        rig.tap(Key.PAD_LS);
        assertThat(ticks(3, Input::buttons)).containsOnly(0);
    }

    @Test
    void theClickThatClosesTheMenuFiresNoShot() {
        rig.tap(Key.ESCAPE).frames(1);
        assertThat(rig.mouseCaptured).isFalse();
        Quad resume = rig.find("Resume");
        rig.devices(devices -> {
            devices.pointer.set(resume.x, resume.y);
            devices.press(Key.MOUSE_LEFT);
            devices.press(Key.W);
        });
        long input = rig.frames(2).tick();
        assertThat(rig.mouseCaptured).isTrue();
        assertThat(Input.buttons(input)).isZero();
        assertThat(Input.move(input)).isEqualTo(Input.FORWARD);
    }

    @Test
    void aGamepadMovesTurnsAndFiresButDoesNotDrift() {
        rig.devices(devices -> devices.rightStick.set(devices.leftStick.set(0.1f, 0)))
                .frames(30);
        assertThat(rig.tick()).isZero();
        rig.devices(devices -> {
                    devices.rightStick.set(devices.leftStick.set(1, 0));
                    devices.press(Key.PAD_RT);
                })
                .frames(29);
        long input = rig.tick();
        assertThat(Input.yaw(input)).isCloseTo(Angle.degrees(110), within(Angle.degrees(1)));
        assertThat(Input.moveAngle(Input.move(input))).isEqualTo(Angle.QUARTER);
        assertThat(Input.buttons(input)).isEqualTo(Input.FIRE);
    }

    @Test
    void leavingTheWindowPausesASoloMatchButNotALanOne() {
        rig.devices(devices -> devices.focused = false);
        assertThat(rig.requests).containsExactly(new Request.Pause(true));
        assertThat(UiRig.inMatch(Status.Kind.GUEST, Mode.TDM).devices(devices -> devices.focused = false).requests)
                .isEmpty();
    }

    @Test
    void noKeyIsBoundTwiceByDefault() {
        assertThat(Action.ALL.stream().flatMap(action -> SettingCatalogue.keys(action).fallback().stream()))
                .doesNotHaveDuplicates();
    }

    private void move(float right, float down) {
        rig.devices(devices -> {
            devices.mouseX = right;
            devices.mouseY = down;
        });
    }

    private Controls look() {
        return rig.bus.ask(Topics.INPUT_CONTROLS, new Controls());
    }

    private int[] ticks(int count, LongToIntFunction part) {
        return LongStream.generate(rig::tick).limit(count).mapToInt(part).toArray();
    }
}
