package sirocco.net.protocol;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Malformed;

/**
 * Carries messages of any size over a link, once and in order. They are cut into numbered fragments, and only the
 * fragments that go missing are sent again.
 */
public final class ReliableChannel {
    private static final int FRAGMENT_BYTES = 1100;

    /** The fragments that may be on their way at once: one for each bit of a receipt. */
    private static final int WINDOW = Long.SIZE;

    private static final int MAX_BURST = 16;

    /** About 8 MiB: more than any level, data files and checkpoint, so the other end has stopped listening. */
    private static final int MAX_BACKLOG = 8000;

    private static final long FIRST_PATIENCE = 200 * Timing.MILLISECOND;

    /** The time that the other end may take to answer: a few of its frames. */
    private static final long ANSWER_TIME = 50 * Timing.MILLISECOND;

    private final Link link;
    private final int maxMessageBytes;
    private final BitWriter body = new BitWriter();
    private final List<Outgoing> unconfirmed = new ArrayList<>();
    private final @Nullable Fragment[] early = new Fragment[WINDOW];
    private BitWriter assembly = new BitWriter();
    private long nextToSend;
    private long nextToTake;
    private boolean owesReceipt;

    private record Fragment(boolean last, byte[] bytes, int offset, int length) {}

    private static final class Outgoing {
        final long number;
        final Fragment fragment;
        long dueAt = Long.MIN_VALUE;

        Outgoing(long number, Fragment fragment) {
            this.number = number;
            this.fragment = fragment;
        }
    }

    /** @param maxMessageBytes the largest message that this end takes */
    public ReliableChannel(Link link, int maxMessageBytes) {
        this.link = link;
        this.maxMessageBytes = maxMessageBytes;
    }

    /** Queues a message's bytes. They must not change after, and may be queued on many channels. */
    public void post(byte[] message) {
        for (int offset = 0; offset < message.length; offset += FRAGMENT_BYTES) {
            int length = Math.min(FRAGMENT_BYTES, message.length - offset);
            Fragment fragment = new Fragment(offset + length == message.length, message, offset, length);
            unconfirmed.add(new Outgoing(nextToSend++, fragment));
        }
    }

    /** Whether all that was posted has arrived. */
    public boolean idle() {
        return unconfirmed.isEmpty();
    }

    /** Whether more waits than can be on its way at once. */
    public boolean backedUp() {
        return unconfirmed.size() > WINDOW;
    }

    public boolean swamped() {
        return unconfirmed.size() > MAX_BACKLOG;
    }

    /** Sends the fragments and the receipt that are due. */
    public void flush(long now) {
        flush(now, MAX_BURST);
    }

    /** The same with a whole window at once, for a link through memory, where a burst loses nothing. */
    public void flushWindow(long now) {
        flush(now, WINDOW);
    }

    private void flush(long now, int maxBurst) {
        if (owesReceipt) {
            sendReceipt();
        }
        int burst = 0;
        for (int i = 0; i < unconfirmed.size() && burst < maxBurst; i++) {
            Outgoing next = unconfirmed.get(i);
            if (next.number >= unconfirmed.get(0).number + WINDOW) {
                return;
            }
            if (next.dueAt <= now) {
                send(next, now);
                burst++;
            }
        }
    }

    public void readReceipt(BitReader in) {
        long next = in.number();
        long beyond = in.word();
        unconfirmed.removeIf(sent ->
                sent.number < next || (sent.number - next < WINDOW && ((beyond >>> (sent.number - next)) & 1) != 0));
    }

    /** Takes a fragment. Any messages that it completes then come from {@link #next}. */
    public void readFragment(BitReader in) {
        long number = in.number();
        boolean last = in.flag();
        owesReceipt = true;
        if (number >= nextToTake && number < nextToTake + WINDOW) {
            byte[] bytes = in.block(FRAGMENT_BYTES);
            early[(int) (number % WINDOW)] = new Fragment(last, bytes, 0, bytes.length);
        }
    }

    /** The next whole message, if there is one. */
    public @Nullable Message next() {
        for (Fragment fragment = take(); fragment != null; fragment = take()) {
            if (assembly.length() + fragment.length() > maxMessageBytes) {
                assembly = new BitWriter();
                throw new Malformed("a message is too large");
            }
            assembly.raw(fragment.bytes(), 0, fragment.length());
            if (fragment.last()) {
                BitReader whole = new BitReader().open(assembly.array(), 0, assembly.length());
                assembly = new BitWriter();
                return Message.read(whole);
            }
        }
        return null;
    }

    private @Nullable Fragment take() {
        int place = (int) (nextToTake % WINDOW);
        Fragment fragment = early[place];
        if (fragment != null) {
            early[place] = null;
            nextToTake++;
        }
        return fragment;
    }

    private void send(Outgoing outgoing, long now) {
        Fragment fragment = outgoing.fragment;
        body.clear().number(outgoing.number).flag(fragment.last()).number(fragment.length());
        link.send(Link.Kind.FRAGMENT, body.raw(fragment.bytes(), fragment.offset(), fragment.length()));
        outgoing.dueAt =
                now + (link.measured() ? link.roundTrip() + 2 * link.roundTripSpread() + ANSWER_TIME : FIRST_PATIENCE);
    }

    private void sendReceipt() {
        long beyond = 0;
        for (int ahead = 0; ahead < WINDOW; ahead++) {
            beyond |= early[(int) ((nextToTake + ahead) % WINDOW)] == null ? 0 : 1L << ahead;
        }
        link.send(Link.Kind.RECEIPT, body.clear().number(nextToTake).word(beyond));
        owesReceipt = false;
    }
}
