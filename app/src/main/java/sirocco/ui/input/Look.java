package sirocco.ui.input;

import org.joml.Vector2f;
import sirocco.core.input.Input;
import sirocco.core.view.Units;
import sirocco.core.window.Devices;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;

/** Where the player looks. It follows the mouse and the right stick every frame. */
final class Look {
    /** A count of the mouse at sensitivity 1: the 0.022° of Quake and Source games, so their numbers carry over. */
    private static final double RADIANS_PER_COUNT = Math.toRadians(0.022);

    private static final double STEEPEST = Units.radians(Input.MAX_PITCH);

    /** How fast a stick pitches, for how fast it turns. */
    private static final float STICK_PITCH = 0.6f;

    /** The mouse must have lain still so long before aim assist acts, so that a stick in the other hand earns it none. */
    private static final float MOUSE_REST_SECONDS = 2;

    private final Settings settings;
    private final AimAssist assist;
    private float sinceMouse = MOUSE_REST_SECONDS;
    private boolean onSticks;
    private double yaw;
    private double pitch;

    Look(Settings settings, AimAssist assist) {
        this.settings = settings;
        this.assist = assist;
    }

    /**
     * @param aim from 0 at the hip to 1 down the sights
     * @param zoom the factor that the sights put on the field of view
     */
    void follow(Devices devices, float aim, float zoom, float dt) {
        double slowing = 1 + aim * (zoom * settings.number(SettingCatalogue.AIM_SENSITIVITY) - 1);
        double perCount = RADIANS_PER_COUNT * settings.number(SettingCatalogue.SENSITIVITY) * slowing;
        turn(devices.mouseX * perCount, devices.mouseY * perCount, settings.get(SettingCatalogue.INVERT));

        Vector2f stick = devices.rightStick;
        float deadZone = settings.number(SettingCatalogue.PAD_DEAD_ZONE) / 100;
        float push = Math.min(1, (stick.length() - deadZone) / (1 - deadZone));
        boolean steered = push > 0 || devices.leftStick.length() > deadZone;
        sinceMouse = devices.mouseX == 0 && devices.mouseY == 0 ? sinceMouse + dt : 0;
        onSticks = steered && sinceMouse >= MOUSE_REST_SECONDS;
        float help = onSticks ? settings.number(SettingCatalogue.AIM_ASSIST) / 100 : 0;
        turn(assist.following(help) * dt, 0, false);
        if (push > 0) {
            double rate = Math.toRadians(settings.number(SettingCatalogue.PAD_SPEED)) * push * push * slowing;
            double step = rate * assist.stickSpeed(help) * dt / stick.length();
            turn(stick.x * step, stick.y * step * STICK_PITCH, settings.get(SettingCatalogue.PAD_INVERT));
        }
    }

    /** Whether a gamepad steers and no mouse does. */
    boolean onSticks() {
        return onSticks;
    }

    void face(float newYaw) {
        yaw = newYaw;
        pitch = 0;
    }

    float yaw() {
        return (float) yaw;
    }

    float pitch() {
        return (float) pitch;
    }

    private void turn(double right, double down, boolean inverted) {
        yaw = Math.IEEEremainder(yaw + right, 2 * Math.PI);
        pitch = Math.max(-STEEPEST, Math.min(STEEPEST, pitch + (inverted ? down : -down)));
    }
}
