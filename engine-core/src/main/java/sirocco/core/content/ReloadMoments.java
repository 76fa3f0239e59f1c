package sirocco.core.content;

/** When things happen in a reload, in per cent of its length. Logic, the hands and the sounds all keep to these. */
public final class ReloadMoments {
    /** The hand has closed on the old magazine. */
    public static final int GRIPPED = 17;

    public static final int MAGAZINE_OUT = 22;
    public static final int AT_POUCH = 40;
    public static final int MAGAZINE_IN = 66;

    /** The new rounds count from here on, so that an interruption keeps them. Old replays depend on this one. */
    public static final int LOADED = 70;

    /** With no round left, the hand's moments above come at this pace, in per cent, which leaves time to chamber one. */
    public static final int EMPTY_PACE = 122;

    /** The bolt goes home, in a reload with no round left. */
    public static final int CHAMBERED = 78;

    /** In a reload round by round, a round counts from here on, in per cent of its own step. */
    public static final int ROUND_IN = 60;

    /** The same where a cover must be shut first, or where the right hand works the bolt. */
    public static final int CHAMBERED_LATE = 91;

    /** A belt's cover or a cylinder is open, the new belt is laid, and the gun is shut again. */
    public static final int OPENED = 12;

    public static final int BELT_LAID = 75;
    public static final int SHUT = 85;

    /** A bolt that is worked by hand is right back, and home again, in per cent of that work. */
    public static final int BOLT_BACK = 46;

    public static final int BOLT_HOME = 70;

    /** A bolt is right back in per cent of the opening, and home in per cent of the closing, of a reload round by round. */
    public static final int OPEN_BOLT_BACK = 75;

    public static final int CLOSE_BOLT_HOME = 50;

    /** In per cent of an inspection: what is checked has been eased open, and is shut again. */
    public static final int CHECK_OPEN = 68;

    public static final int CHECK_SHUT = 84;

    private ReloadMoments() {}

    /** When one of the hand's moments comes in a reload with no round left. */
    public static int whenEmpty(int moment) {
        return (100 * moment + EMPTY_PACE / 2) / EMPTY_PACE;
    }
}
