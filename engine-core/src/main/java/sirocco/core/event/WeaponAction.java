package sirocco.core.event;

/** The hands began something other than a shot, or gave it up. */
public final class WeaponAction extends MatchEvent {
    /** What the hands did. */
    public enum Kind {
        DRAW,
        RELOAD,
        RELOAD_EMPTY,
        RELOAD_CANCEL,
        DRY_FIRE,
        MELEE,
        PULL_PIN,
        THROW,
        /** A cast was broken off before its last phase ended. */
        CAST_CANCEL
    }

    public Kind kind = Kind.DRAW;
    public int weapon;

    /** How long it will take. */
    public int ticks;
}
