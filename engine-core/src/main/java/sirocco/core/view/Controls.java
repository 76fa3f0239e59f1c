package sirocco.core.view;

/** What the person at the keyboard, or a script in their place, is asking for. */
public final class Controls {
    /** Whether the caller takes this for a tick, which uses up latched taps. Otherwise it only wants the look. */
    public boolean forTick;

    /** The tick that the input is taken for. */
    public int tick;

    /** The packed input. */
    public long input;

    /** The look at full precision, in radians. */
    public float yaw;

    public float pitch;
}
