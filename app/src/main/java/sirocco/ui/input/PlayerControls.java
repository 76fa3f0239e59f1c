package sirocco.ui.input;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Predicate;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.event.PlayerEvent;
import sirocco.core.input.Input;
import sirocco.core.input.PingKind;
import sirocco.core.session.Request;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Vitals;
import sirocco.core.view.Controls;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.Setting;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;

/** Gathers each frame's keys and movement, and hands them out as one packed input for each tick. */
public final class PlayerControls {
    /** The left stick must be this much past the dead zone, since any push is a full step. */
    private static final float WALK_MARGIN = 0.15f;

    private static final int MAX_WAITING_ACTIONS = 4;

    /** A second press of a toggled sprint so soon after the first asks for a tactical sprint, and not for a stop. */
    private static final int DOUBLE_PRESS_TICKS = Config.ticks(350);

    private static final Map<Action, PingKind> PINGS = Map.of(
            Action.PING,
            PingKind.LOOK,
            Action.ORDER_GO,
            PingKind.GO,
            Action.ORDER_FOLLOW,
            PingKind.FOLLOW,
            Action.ORDER_HOLD,
            PingKind.HOLD);

    private final Settings settings;
    private final Bindings bindings;
    private final AimAssist assist;
    private final Look look;
    private final Latch[] latches =
            Action.ALL.stream().map(action -> new Latch()).toArray(Latch[]::new);
    private final int[] waiting = new int[MAX_WAITING_ACTIONS];
    private final Vector2f stick = new Vector2f();

    /** The yaw of each slot's last spawn, which may be announced before the player's own slot is known. */
    private final float[] spawnYaws = new float[Config.MAX_PLAYERS];

    private int waitingCount;
    private int lastAction;
    private int sinceSprintPress;
    private boolean facing;
    private boolean keepsLookNext;
    private boolean keepsLook;
    private float aim;
    private float zoom = 1;

    public PlayerControls(Settings settings, Bindings bindings, EventBus bus) {
        this.settings = settings;
        this.bindings = bindings;
        assist = new AimAssist(bus);
        look = new Look(settings, assist);
        beginMatch();
    }

    public void beginMatch() {
        Arrays.fill(spawnYaws, Float.NaN);
        facing = false;
        keepsLook = keepsLookNext;
        keepsLookNext = false;
    }

    /** The first life of the next match looks where the player looks now. */
    public void keepLook() {
        keepsLookNext = true;
    }

    public void spawned(PlayerEvent spawn) {
        spawnYaws[spawn.actor] = Units.radians(spawn.value);
    }

    /** Turns the look to where a new life faces, and learns how far the player is aiming. */
    public void watch(Snapshot snapshot) {
        aim = 0;
        assist.watch(snapshot, look.onSticks());
        if (snapshot.local == Config.NOBODY || snapshot.killCam) {
            return;
        }
        PlayerView player = snapshot.players.get(snapshot.local);
        aim = player.aim;
        int weapon = player.row.arms.get(Arms.WEAPON);
        Content content = snapshot.setup.content();
        zoom = content.hasWeapon(weapon)
                ? 1 / Units.real(content.weapon(weapon).handling().zoom())
                : 1;
        if (keepsLook && snapshot.confirmed.player(snapshot.local).vitals.get(Vitals.SPAWNS) <= 1) {
            facing = true;
        } else if (!Float.isNaN(spawnYaws[snapshot.local])) {
            beginLife(spawnYaws[snapshot.local]);
        } else if (!facing) {
            beginLife(Units.radians(player.row.body.get(Body.YAW)));
        }
        Arrays.fill(spawnYaws, Float.NaN);
    }

    public void press(Key key) {
        for (int i = 0; i < latches.length; i++) {
            if (bindings.binds(key, Action.ALL.get(i))) {
                begin(Action.ALL.get(i), key);
            }
        }
    }

    /** The ping that a key gives, along the present look; or null. */
    public Request.@Nullable Ping pingOf(Key key) {
        Action action = bindings.action(key);
        PingKind kind = action == null ? null : PINGS.get(action);
        return kind == null ? null : new Request.Ping(kind, Units.angle(look.yaw()), Units.angle(look.pitch()));
    }

    /** Follows what is held and what moved, after the frame's presses. Keys that are {@code busy} do not count. */
    public void follow(Devices devices, Predicate<Key> busy, float dt) {
        for (int i = 0; i < latches.length; i++) {
            // Walking picks up a key that is already down. All else waits for a press, or closing a menu would fire.
            latches[i].hold(bindings.held(Action.ALL.get(i), devices, busy), i <= Action.RIGHT.ordinal());
        }
        look.follow(devices, aim, zoom, dt);
        float least = settings.number(SettingCatalogue.PAD_DEAD_ZONE) / 100 + WALK_MARGIN;
        stick.set(devices.leftStick).mul(devices.leftStick.length() > least ? 1 : 0);
    }

    /** Lets go of everything, while a menu or the chat has the keys. */
    public void release() {
        for (Latch latch : latches) {
            latch.release();
        }
        stick.zero();
        waitingCount = 0;
    }

    public void fill(Controls controls) {
        int move = move();
        int action = action();
        controls.yaw = look.yaw();
        controls.pitch = look.pitch();
        controls.input = Input.of(Units.angle(look.yaw()), Units.angle(look.pitch()), move, buttons(), action);
        if (controls.forTick) {
            tick(move, action);
        }
    }

    /** The next action that was asked for, after a gap if it is the last one again; or else Use, while that is held. */
    private int action() {
        if (waitingCount > 0) {
            return waiting[0] == lastAction ? Input.NO_ACTION : waiting[0];
        }
        return lastAction == Input.USE && latch(Action.USE).peek() ? Input.USE : Input.NO_ACTION;
    }

    private void beginLife(float yaw) {
        facing = true;
        look.face(yaw);
        for (Latch latch : latches) {
            latch.untoggle();
        }
    }

    private void tick(int move, int action) {
        for (Latch latch : latches) {
            latch.tick();
        }
        lastAction = action;
        sinceSprintPress = Math.min(sinceSprintPress + 1, DOUBLE_PRESS_TICKS);
        if (action != Input.NO_ACTION && waitingCount > 0) {
            System.arraycopy(waiting, 1, waiting, 0, --waitingCount);
        }
        if (move == Input.STILL) {
            latch(Action.SPRINT).untoggle();
        }
    }

    private void begin(Action action, Key key) {
        int code = codeOf(action);
        if (code != Input.NO_ACTION && waitingCount < waiting.length) {
            waiting[waitingCount++] = code;
        }
        untoggleRivalsOf(action);
        boolean doubled = action == Action.SPRINT && latch(action).isToggled() && sinceSprintPress < DOUBLE_PRESS_TICKS;
        sinceSprintPress = action == Action.SPRINT ? 0 : sinceSprintPress;
        if (doubled && toggles(action, key)) {
            latch(action).pressAgain();
        } else if (toggles(action, key)) {
            latch(action).toggle();
        } else {
            latch(action).untoggle();
            latch(action).press();
        }
    }

    /** A thumb cannot hold these on a gamepad and also steer, so there they always toggle. */
    private boolean toggles(Action action, Key key) {
        return switch (action) {
            case AIM -> toggled(SettingCatalogue.AIM_GRIP);
            case CROUCH -> key.onGamepad() || toggled(SettingCatalogue.CROUCH_GRIP);
            case SPRINT -> key.onGamepad() || toggled(SettingCatalogue.SPRINT_GRIP);
            case LEAN_LEFT, LEAN_RIGHT -> key.onGamepad() || toggled(SettingCatalogue.LEAN_GRIP);
            default -> false;
        };
    }

    private boolean toggled(Setting<SettingCatalogue.Grip> grip) {
        return settings.get(grip) == SettingCatalogue.Grip.TOGGLE;
    }

    private void untoggleRivalsOf(Action action) {
        switch (action) {
            case SPRINT -> {
                latch(Action.CROUCH).untoggle();
                latch(Action.AIM).untoggle();
                latch(Action.LEAN_LEFT).untoggle();
                latch(Action.LEAN_RIGHT).untoggle();
            }
            case JUMP -> latch(Action.CROUCH).untoggle();
            case PRONE -> {
                latch(Action.CROUCH).untoggle();
                latch(Action.SPRINT).untoggle();
            }
            case AIM, FIRE -> latch(Action.SPRINT).untoggle();
            case LEAN_LEFT -> latch(Action.LEAN_RIGHT).untoggle();
            case LEAN_RIGHT -> latch(Action.LEAN_LEFT).untoggle();
            default -> {}
        }
    }

    private static int codeOf(Action action) {
        return switch (action) {
            case RELOAD -> Input.RELOAD;
            case MELEE -> Input.MELEE;
            case PRIMARY -> Input.PRIMARY;
            case SECONDARY -> Input.SECONDARY;
            case SWAP -> Input.SWAP;
            case SMOKE -> Input.SMOKE;
            case FIRST_SKILL -> Input.FIRST_SKILL;
            case SECOND_SKILL -> Input.SECOND_SKILL;
            case USE -> Input.USE;
            case FIRE_MODE -> Input.SELECTOR;
            case FLASHBANG -> Input.FLASHBANG;
            case INSPECT -> Input.INSPECT;
            case PRONE -> Input.PRONE;
            default -> Input.NO_ACTION;
        };
    }

    private int move() {
        float ahead = bit(Action.FORWARD, 1) - bit(Action.BACK, 1) - stick.y;
        float right = bit(Action.RIGHT, 1) - bit(Action.LEFT, 1) + stick.x;
        return ahead == 0 && right == 0 ? Input.STILL : Input.moveToward(Units.angle((float) Math.atan2(right, ahead)));
    }

    private int buttons() {
        return bit(Action.FIRE, Input.FIRE)
                | bit(Action.AIM, Input.AIM)
                | bit(Action.SPRINT, Input.SPRINT)
                | bit(Action.CROUCH, Input.CROUCH)
                | bit(Action.JUMP, Input.JUMP)
                | bit(Action.LEAN_LEFT, Input.LEAN_LEFT)
                | bit(Action.LEAN_RIGHT, Input.LEAN_RIGHT)
                | bit(Action.GRENADE, Input.GRENADE);
    }

    private int bit(Action action, int bit) {
        return latch(action).peek() ? bit : 0;
    }

    private Latch latch(Action action) {
        return latches[action.ordinal()];
    }
}
