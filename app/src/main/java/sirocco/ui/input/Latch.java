package sirocco.ui.input;

/** One button between frames and ticks. Every press reaches a tick, however short, and with a gap before the next. */
final class Latch {
    /** More presses than these between two ticks are a fault of the switch, not a wish. */
    private static final int MAX_WAITING = 3;

    private int waiting;
    private boolean held;
    private boolean toggled;
    private boolean sent;

    void press() {
        waiting = Math.min(waiting + 1, MAX_WAITING);
        held = true;
    }

    void hold(boolean down, boolean withoutPress) {
        held = down && (held || withoutPress);
    }

    void toggle() {
        toggled = !toggled;
    }

    void untoggle() {
        toggled = false;
    }

    void release() {
        waiting = 0;
        held = false;
    }

    /** Whether the button is down on the next tick. */
    boolean peek() {
        return toggled || (waiting > 0 ? !sent : held);
    }

    /** Moves on by a tick. */
    void tick() {
        sent = peek();
        if (sent && waiting > 0) {
            waiting--;
        }
    }
}
