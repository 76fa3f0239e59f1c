package sirocco.net.client;

import sirocco.core.config.Config;
import sirocco.net.protocol.InputPacket;

/** The local player's recent inputs, which the prediction runs on and the server is sent until it has them. */
final class InputLog {
    private static final int CAPACITY = 256;

    /** The clock may step back by this much without any input being taken again. */
    private static final int MAX_WAIT = 12;

    /** After a very long frame, inputs for ticks older than this would reach the server too late. */
    private static final int MAX_BACKFILL = 24;

    private final long[] inputs = new long[CAPACITY];
    private int oldest = 1;
    private int newest;
    private int acknowledged;

    int newest() {
        return newest;
    }

    /** Makes room for the inputs up to a tick. After a jump of the clock the log starts again, near that tick. */
    void prepare(int tick) {
        if (newest < oldest || tick < newest - MAX_WAIT) {
            restart(tick);
        } else if (tick > newest + Config.HISTORY_TICKS) {
            restart(tick - MAX_BACKFILL);
        }
    }

    /** Starts afresh, for a server that has had none of them. */
    void clear() {
        restart(1);
        acknowledged = 0;
    }

    void add(long input) {
        inputs[++newest % CAPACITY] = input;
        oldest = Math.max(oldest, newest - CAPACITY + 1);
    }

    /** The input for a tick, or {@code otherwise} if none was taken. */
    long get(int tick, long otherwise) {
        return tick >= oldest && tick <= newest ? inputs[tick % CAPACITY] : otherwise;
    }

    void acknowledge(int tick) {
        acknowledged = Math.max(acknowledged, tick);
    }

    /** Puts every input that the server may still lack into a packet. */
    void fill(InputPacket packet) {
        packet.first = Math.max(Math.max(oldest, acknowledged + 1), newest - InputPacket.MAX_INPUTS + 1);
        packet.count = Math.max(0, newest - packet.first + 1);
        for (int i = 0; i < packet.count; i++) {
            packet.inputs[i] = inputs[(packet.first + i) % CAPACITY];
        }
    }

    private void restart(int firstTick) {
        oldest = firstTick;
        newest = firstTick - 1;
    }
}
