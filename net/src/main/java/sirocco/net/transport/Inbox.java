package sirocco.net.transport;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Carries datagrams from the thread that receives them to the one that acts on them, each with its source and the time
 * that it came. It has a fixed limit, past which datagrams are dropped, and once warm it allocates nothing.
 */
public final class Inbox<S> {
    private static final int MAX_BYTES = 128 * 1024;
    private static final int MAX_DATAGRAMS = 2048;

    private Batch<S> filling = new Batch<>();
    private Batch<S> spare = new Batch<>();

    /** Takes one datagram. The bytes are lent for the length of the call. */
    @FunctionalInterface
    public interface Handler<S> {
        void handle(S source, long arrivalNanos, byte[] data, int offset, int length);
    }

    public synchronized void add(S source, long arrivalNanos, byte[] data, int length) {
        filling.add(source, arrivalNanos, data, length);
    }

    /** Hands over all that has come. Only one thread at a time may call it. */
    public void drain(Handler<S> handler) {
        Batch<S> batch = swap();
        try {
            int offset = 0;
            for (int i = 0; i < batch.sources.size(); i++) {
                handler.handle(batch.sources.get(i), batch.arrivals[i], batch.bytes, offset, batch.lengths[i]);
                offset += batch.lengths[i];
            }
        } finally {
            batch.sources.clear();
            batch.used = 0;
        }
    }

    private synchronized Batch<S> swap() {
        Batch<S> full = filling;
        filling = spare;
        spare = full;
        return full;
    }

    private static final class Batch<S> {
        final List<S> sources = new ArrayList<>();
        long[] arrivals = new long[1];
        int[] lengths = new int[1];
        byte[] bytes = new byte[0];
        int used;

        void add(S source, long arrival, byte[] data, int length) {
            int index = sources.size();
            if (index == MAX_DATAGRAMS || used + length > MAX_BYTES) {
                return;
            }
            if (index == lengths.length) {
                arrivals = Arrays.copyOf(arrivals, 2 * index);
                lengths = Arrays.copyOf(lengths, 2 * index);
            }
            if (used + length > bytes.length) {
                bytes = Arrays.copyOf(bytes, Math.min(MAX_BYTES, 2 * (used + length)));
            }
            sources.add(source);
            arrivals[index] = arrival;
            lengths[index] = length;
            System.arraycopy(data, 0, bytes, used, length);
            used += length;
        }
    }
}
