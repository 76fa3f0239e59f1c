package sirocco.net.client;

import sirocco.core.bus.Topic;
import sirocco.core.config.Config;
import sirocco.core.event.MatchEvent;

/**
 * The local player's events that were played from a prediction and are not confirmed yet. However often a tick is run
 * again, and even if it is confirmed on another tick, each plays once.
 */
final class PlayedEvents {
    private static final int CAPACITY = 1024;

    /** The server inserts a late tap for up to a second. What is unconfirmed after that was a wrong guess. */
    private static final int MAX_DELAY = Config.TICK_RATE + Config.HISTORY_TICKS;

    private final long[] keys = new long[CAPACITY];
    private final int[] ticks = new int[CAPACITY];
    private int count;

    /** Notes a predicted event, and returns whether it is new. */
    boolean predicted(Topic<?> topic, MatchEvent event, int tick) {
        long key = keyOf(topic, event);
        if (indexOf(key) >= 0 || count == CAPACITY) {
            return false;
        }
        keys[count] = key;
        ticks[count++] = tick;
        return true;
    }

    /** Notes a confirmed event, and returns whether the prediction missed it. */
    boolean confirmed(Topic<?> topic, MatchEvent event) {
        int index = indexOf(keyOf(topic, event));
        if (index >= 0) {
            remove(index);
        }
        return index < 0;
    }

    /** Forgets the wrong guesses, whose counters later events will bear. */
    void expire(int confirmedTick) {
        for (int i = count - 1; i >= 0; i--) {
            if (confirmedTick - ticks[i] > MAX_DELAY) {
                remove(i);
            }
        }
    }

    void clear() {
        count = 0;
    }

    private int indexOf(long key) {
        int index = count - 1;
        while (index >= 0 && keys[index] != key) {
            index--;
        }
        return index;
    }

    private void remove(int index) {
        keys[index] = keys[--count];
        ticks[index] = ticks[count];
    }

    private static long keyOf(Topic<?> topic, MatchEvent event) {
        return ((long) topic.index() << Integer.SIZE) | Integer.toUnsignedLong(event.counter);
    }
}
