package sirocco.tools.capture;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.math.Angle;
import sirocco.core.view.Units;

/**
 * One soldier's part in a shot. Places are metres and angles are degrees.
 *
 * @param at where the feet start: x, y and z
 * @param weapon the id of the primary weapon, or zero for the default
 * @param sidearm the same for the secondary weapon
 * @param attachments the ids of what is fitted to both, wherever it fits
 */
record Actor(
        double[] at,
        double yaw,
        double pitch,
        int team,
        int weapon,
        int sidearm,
        @Nullable List<Integer> attachments,
        @Nullable List<Cue> cues) {
    /** A button or an action, by the name that a shot gives it. */
    enum Control {
        FIRE(Input.FIRE, Input.NO_ACTION),
        AIM(Input.AIM, Input.NO_ACTION),
        SPRINT(Input.SPRINT, Input.NO_ACTION),
        CROUCH(Input.CROUCH, Input.NO_ACTION),
        LEAN_LEFT(Input.LEAN_LEFT, Input.NO_ACTION),
        LEAN_RIGHT(Input.LEAN_RIGHT, Input.NO_ACTION),
        GRENADE(Input.GRENADE, Input.NO_ACTION),
        PRONE(0, Input.PRONE),
        RELOAD(0, Input.RELOAD),
        SECONDARY(0, Input.SECONDARY),
        SMOKE(0, Input.SMOKE),
        USE(0, Input.USE),
        MELEE(0, Input.MELEE),
        FLASHBANG(0, Input.FLASHBANG),
        INSPECT(0, Input.INSPECT),
        SKILL(0, Input.FIRST_SKILL);

        private final int button;
        private final int action;

        Control(int button, int action) {
            this.button = button;
            this.action = action;
        }
    }

    /**
     * What an actor does for a while. Times are seconds after the picture, so they are negative.
     *
     * @param move the way to walk, clockwise from straight ahead
     */
    record Cue(
            double from,
            double to,
            @Nullable List<Control> hold,
            @Nullable Double move,
            @Nullable Double yaw,
            @Nullable Double pitch) {}

    Loadout loadout() {
        List<Integer> fitted = Objects.requireNonNullElse(attachments, List.of());
        return new Loadout(weapon, sidearm, 0, 0, fitted, fitted);
    }

    Command place(int slot) {
        return new Command.Place(
                slot,
                Units.fixed((float) at[0]),
                Units.fixed((float) at[1]),
                Units.fixed((float) at[2]),
                Angle.wrap(angle(yaw)));
    }

    /** A cue that lasts until the picture goes on past it, since the player's own inputs run a little ahead. */
    long input(double time) {
        double across = yaw;
        double up = pitch;
        int move = Input.STILL;
        int buttons = 0;
        int action = Input.NO_ACTION;
        for (Cue cue : Objects.requireNonNullElse(cues, List.<Cue>of())) {
            if (time >= cue.from && (time < cue.to || cue.to == 0)) {
                across = Objects.requireNonNullElse(cue.yaw, across);
                up = Objects.requireNonNullElse(cue.pitch, up);
                move = cue.move == null ? move : Input.moveToward(angle(cue.move));
                for (Control control : Objects.requireNonNullElse(cue.hold, List.<Control>of())) {
                    buttons |= control.button;
                    action = Math.max(action, control.action);
                }
            }
        }
        return Input.of(angle(across), angle(up), move, buttons, action);
    }

    private static int angle(double degrees) {
        return Units.angle((float) Math.toRadians(degrees));
    }
}
