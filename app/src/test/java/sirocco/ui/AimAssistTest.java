package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import sirocco.core.input.Input;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.session.Status;
import sirocco.core.state.Grenade;
import sirocco.core.window.Devices;
import sirocco.ui.settings.SettingCatalogue;

/** The player looks north, at an enemy 10 m away. */
class AimAssistTest {
    private static void turn(Devices devices) {
        devices.rightStick.set(0.5f, 0);
    }

    private static void walk(Devices devices) {
        devices.leftStick.set(0, -1);
    }

    private final double unhelped =
            turned(rig -> rig.settings.set(SettingCatalogue.AIM_ASSIST, 0.0), AimAssistTest::turn);
    private boolean walled;

    @Test
    void theStickSlowsOverAnEnemy() {
        assertThat(unhelped).isGreaterThan(10);
        assertThat(turned(rig -> {}, AimAssistTest::turn) / unhelped).isCloseTo(1 - 0.7 * 0.6, within(0.03));
    }

    @Test
    void theAimFollowsPartOfAnEnemysRunButOnlyWhileAStickIsPushed() {
        Consumer<UiRig> runsEast = rig -> rig.snapshot.players.get(1).velocity.set(5, 0, 0);
        double halfASecondOfBearing = Math.toDegrees(0.5 * 5 / 10);

        assertThat(turned(runsEast, AimAssistTest::walk)).isCloseTo(0.7 * 0.55 * halfASecondOfBearing, within(0.4));
        assertThat(turned(runsEast, devices -> {})).isZero();
        assertThat(turned(rig -> {}, AimAssistTest::walk)).isZero();
    }

    @Test
    void itGivesNobodyAwayBehindAWallOrSmoke() {
        assertThat(turned(
                        rig -> rig.snapshot.confirmed.grenades.get(0).set(Grenade.RADIUS, Fixed.of(4)),
                        AimAssistTest::turn))
                .isEqualTo(unhelped);
        walled = true;
        assertThat(turned(rig -> {}, AimAssistTest::turn)).isEqualTo(unhelped);
    }

    @Test
    void aTeamMateAndAnEnemyOffToTheSideDoNotSlowIt() {
        assertThat(turned(rig -> rig.seat(1, "Bashir", 0, 0, -10), AimAssistTest::turn))
                .isEqualTo(unhelped);
        assertThat(turned(rig -> rig.seat(1, "Bashir", 1, 3, -10), AimAssistTest::turn))
                .isEqualTo(unhelped);
    }

    @Test
    void aMouseGetsNoHelpFromAStickInTheOtherHand() {
        assertThat(turned(rig -> rig.devices(devices -> devices.mouseY = 1), AimAssistTest::turn))
                .isEqualTo(unhelped);
    }

    @Test
    void aHostCanForbidIt() {
        Consumer<UiRig> forbidden = rig -> {
            rig.rules =
                    usual -> new MatchRules(usual.mode(), 0, 0, false, 0, usual.weather(), usual.difficulties(), false);
            rig.begin(Status.Kind.GUEST, Mode.TDM).frames(2).seat(1, "Bashir", 1, 0, -10);
        };

        assertThat(turned(forbidden, AimAssistTest::turn)).isEqualTo(unhelped);
    }

    /** The degrees that the look turns in half a second. */
    private double turned(Consumer<UiRig> scene, Consumer<Devices> hands) {
        try (UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM)) {
            rig.walled = walled;
            rig.seat(1, "Bashir", 1, 0, -10);
            rig.seat(3, "Dmitri", 1, 0, 10);
            scene.accept(rig);
            return Angle.between(0, Input.yaw(rig.devices(hands).frames(29).tick())) * 90.0 / Angle.QUARTER;
        }
    }
}
