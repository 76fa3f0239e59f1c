package sirocco.ui.settings;

import java.util.List;

/** Something that a key can be bound to. Its name in small letters is its key in the settings file. */
public enum Action {
    FORWARD("Move forward"),
    BACK("Move back"),
    LEFT("Move left"),
    RIGHT("Move right"),
    SPRINT("Sprint"),
    CROUCH("Crouch, slide"),
    PRONE("Lie prone"),
    JUMP("Jump, mantle"),
    LEAN_LEFT("Lean left"),
    LEAN_RIGHT("Lean right"),
    FIRE("Fire"),
    AIM("Aim"),
    RELOAD("Reload"),
    FIRE_MODE("Fire mode"),
    INSPECT("Inspect the gun"),
    USE("Use, pick up, plant"),
    MELEE("Melee"),
    PRIMARY("Primary weapon"),
    SECONDARY("Secondary weapon"),
    SWAP("Swap weapons"),
    GRENADE("Frag grenade"),
    SMOKE("Smoke grenade"),
    FLASHBANG("Flashbang"),
    FIRST_SKILL("First skill"),
    SECOND_SKILL("Second skill"),
    PING("Ping"),
    ORDER_GO("Order: go there"),
    ORDER_FOLLOW("Order: follow me"),
    ORDER_HOLD("Order: hold here"),
    SCOREBOARD("Scoreboard"),
    CHAT("Chat"),
    TEAM_CHAT("Team chat"),
    LOADOUT("Loadout"),
    VOTE_YES("Vote yes"),
    VOTE_NO("Vote no"),
    HELP("Show the keys"),
    FRAME_TIMES("Frame times"),
    NET_GRAPH("Net graph"),
    BOT_DEBUG("Bot overlay"),
    FULL_SCREEN("Full screen"),
    SCREENSHOT("Screenshot");

    public static final List<Action> ALL = List.of(values());

    public final String label;

    Action(String label) {
        this.label = label;
    }

    /** Whether it goes on while its key is down, or cannot wait to see how long the press will be. */
    public boolean isImmediate() {
        return switch (this) {
            case FORWARD, BACK, LEFT, RIGHT, SPRINT, CROUCH, JUMP, FIRE, AIM, GRENADE, SCOREBOARD -> true;
            default -> false;
        };
    }
}
