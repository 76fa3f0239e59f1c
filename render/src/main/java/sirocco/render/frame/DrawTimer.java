package sirocco.render.frame;

/** Finds how long frames take to draw, without the wait for the monitor. */
interface DrawTimer {
    long UNKNOWN = -1;

    void begin();

    /** Returns the nanoseconds of this frame or of a recent one, or {@link #UNKNOWN}. */
    long end();
}
