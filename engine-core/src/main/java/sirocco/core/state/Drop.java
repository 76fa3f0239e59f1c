package sirocco.core.state;

/** Something that a dead player left to be picked up. */
public enum Drop {
    /** {@link #FREE}, {@link #AMMUNITION} or {@link #ARMOUR}. */
    KIND,
    X,
    Y,
    Z,
    ENDS_AT;

    public static final int FREE = 0;
    public static final int AMMUNITION = 1;
    public static final int ARMOUR = 2;
}
