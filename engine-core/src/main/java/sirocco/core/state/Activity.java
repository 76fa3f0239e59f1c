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
    CAST;

    private static final List<Activity> ALL = List.of(values());

    public static Activity of(PlayerRow player) {
        return ALL.get(player.arms.get(Arms.ACTIVITY));
    }
}
