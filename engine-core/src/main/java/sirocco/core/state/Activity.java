package sirocco.core.state;

import java.util.List;

/** What a player's hands are busy with. */
public enum Activity {
    READY,
    DRAW,
    RELOAD,
    RELOAD_EMPTY,
    MELEE,
    /** Holding a live grenade. */
    COOK,
    THROW,
    CAST,
    /** Working a bolt action. */
    BOLT,
    /** A reload round by round: the gun is opened, each round is put in, and it is closed. */
    OPEN,
    LOAD_ROUND,
    CLOSE,
    /** Looking the gun over. Any other wish ends it at once. */
    INSPECT,
    /** Holding Use at an objective, as when planting a bomb. The player kneels where they are. */
    WORK;

    private static final List<Activity> ALL = List.of(values());

    /** Whether it is a reload of either kind, or a part of one. */
    public boolean reloading() {
        return this == RELOAD || this == RELOAD_EMPTY || this == OPEN || this == LOAD_ROUND || this == CLOSE;
    }

    public static Activity of(PlayerRow player) {
        return ALL.get(player.arms.get(Arms.ACTIVITY));
    }
}
