package sirocco.fx.effects;

/** Beats at a steady rate of match time, for what is given off without pause. */
final class Pulse {
    private final float interval;
    private float wait;

    Pulse(double seconds) {
        interval = (float) seconds;
    }

    /** Whether a beat falls in this frame. A long frame has only one. */
    boolean beats(float dt) {
        wait -= dt;
        if (wait >= 0) {
            return false;
        }
        wait = Math.max(0, wait + interval);
        return true;
    }

    void reset() {
        wait = 0;
    }
}
