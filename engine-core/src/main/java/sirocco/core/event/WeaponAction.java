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
        CAST_CANCEL,
        /** The bolt is worked by hand. */
        BOLT,
        /** The steps of a reload round by round. */
        OPEN,
        LOAD_ROUND,
        CLOSE,
        /** The fire selector was turned. */
        SELECTOR,
        /** A gun was taken from the ground; its draw follows. */
        PICK_UP,

        INSPECT
    }

    public Kind kind = Kind.DRAW;

    /** The gun in hand. */
    public int weapon;

    /** How long it will take. */
    public int ticks;
}
