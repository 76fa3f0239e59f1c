package sirocco.core.config;

/** The constants that the state layout, the wire format and the loop are built on. */
public final class Config {
    /** Logic ticks a second. */
    public static final int TICK_RATE = 120;

    /** The most fixed steps that one frame runs before it drops the backlog. */
    public static final int MAX_STEPS = 8;

    /** The longest time that one frame may account for. */
    public static final long MAX_FRAME_NANOS = 100_000_000L;

    public static final int MAX_PLAYERS = 20;
    public static final int MAX_SPECTATORS = 32;
    public static final int TEAMS = 2;

    /** UTF-16 units in a player's name. */
    public static final int MAX_NAME_LENGTH = 24;

    /** Ticks of poses kept for lag compensation, and the most that a client predicts. */
    public static final int HISTORY_TICKS = 48;

    /** The farthest back, in ticks, that a shot tests its targets. */
    public static final int MAX_VIEW_LAG = 36;

    /** Stands for no player wherever a slot is expected. */
    public static final int NOBODY = -1;

    /** The version of the game, as in the pom. Only equal releases play together. */
    public static final String RELEASE = "0.2.0";

    public static final long MAX_SEED = 0xffffffffL;
    public static final long CAPTURE_SEED = 0x5eed1234L;

    private Config() {}

    /** The ticks that cover a time, rounded up. */
    public static int ticks(int milliseconds) {
        return (int) (((long) milliseconds * TICK_RATE + 999) / 1000);
    }
}
