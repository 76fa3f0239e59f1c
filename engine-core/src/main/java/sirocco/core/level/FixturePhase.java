package sirocco.core.level;

/** What has become of a {@link Fixture}. States and levels store the ordinal, so a new phase goes last. */
public enum FixturePhase {
    /** As every round begins. A door is shut. */
    WHOLE,
    /** A door whose leaves stand out from its front. */
    OPEN_OUTWARD,
    OPEN_INWARD,
    /** It is about to explode. */
    BURNING,
    BROKEN;

    /** Sets of phases are sums of {@link #bit}s. */
    public static final int ALL = (1 << values().length) - 1;

    public static final int UNBROKEN = ALL & ~BROKEN.bit();

    public int bit() {
        return 1 << ordinal();
    }

    public boolean isIn(int phases) {
        return (phases & bit()) != 0;
    }

    public boolean isOpen() {
        return this == OPEN_OUTWARD || this == OPEN_INWARD;
    }
}
