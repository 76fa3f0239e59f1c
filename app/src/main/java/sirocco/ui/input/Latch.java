package sirocco.ui.input;

/** One button between frames and ticks. Every press reaches a tick, however short, and with a gap before the next. */
final class Latch {
    /** More presses than these between two ticks are a fault of the switch, not a wish. */
    private static final int MAX_WAITING = 3;

    private int waiting;
    private boolean held;
    private boolean toggled;
    private boolean sent;
    private boolean gapDue;

    void press() {
        waiting = Math.min(waiting + 1, MAX_WAITING);
        held = true;
    }

    void hold(boolean down, boolean withoutPress) {
        held = down && (held || withoutPress);
    }

    void toggle() {
        toggled = !toggled;
        gapDue = false;
    }

    boolean isToggled() {
        return toggled;
    }

    /** Lets a toggled button up for one tick, so that logic sees a second press. */
    void pressAgain() {
        gapDue = true;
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
        if (toggled) {
            return !(gapDue && sent);
        }
        return waiting > 0 ? !sent : held;
    }

    /** Moves on by a tick. */
    void tick() {
        sent = peek();
        gapDue &= sent;
        if (sent && waiting > 0) {
            waiting--;
        }
    }
}
