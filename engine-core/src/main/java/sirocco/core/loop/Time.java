package sirocco.core.loop;

import sirocco.core.config.Config;

/** The time of the current frame, in seconds. Only the loop changes it. */
public final class Time {
    private long elapsedNanos;
    private float dt;
    private float alpha;
    private long frame;

    /** The sum of every frame's {@link #dt}. */
    public double elapsed() {
        return (double) elapsedNanos / Clock.NANOS_PER_SECOND;
    }

    /** The time since the last frame, clamped to 0.1 s. */
    public float dt() {
        return dt;
    }

    /** The length of a fixed step. */
    public float fixed() {
        return 1f / Config.TICK_RATE;
    }

    /** How far this frame lies between the last fixed step and the next, in [0, 1). */
    public float alpha() {
        return alpha;
    }

    /** The number of this frame, from 1. */
    public long frame() {
        return frame;
    }

    void advance(long dtNanos, float newAlpha) {
        elapsedNanos += dtNanos;
        dt = (float) dtNanos / Clock.NANOS_PER_SECOND;
        alpha = newAlpha;
        frame++;
    }
}
