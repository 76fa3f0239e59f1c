package sirocco.core.state;

/** A thrown grenade, or the cloud that a smoke grenade has become. */
public enum Grenade {
    /** {@link #FREE}, {@link #FRAG}, {@link #SMOKE}, {@link #CLOUD} or {@link #FLASHBANG}. */
    KIND,
    OWNER,
    X,
    Y,
    Z,
    VELOCITY_X,
    VELOCITY_Y,
    VELOCITY_Z,
    /** The tick on which it goes off, or on which the cloud is gone. */
    ENDS_AT,
    /** The radius within which a cloud blocks sight just now. */
    RADIUS;

    public static final int FREE = 0;
    public static final int FRAG = 1;
    public static final int SMOKE = 2;
    public static final int CLOUD = 3;
    public static final int FLASHBANG = 4;
}
