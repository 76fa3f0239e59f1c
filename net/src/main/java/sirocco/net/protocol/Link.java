package sirocco.net.protocol;

import java.net.InetSocketAddress;
import java.util.List;
import sirocco.core.loop.Clock;
import sirocco.core.session.Ending;
import sirocco.net.transport.Network;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;

/**
 * One end of a connection. It numbers and signs what it sends, refuses what is forged or was seen before, and measures
 * the round trip and the loss as it goes.
 */
public final class Link {
    /** The kind, the number, the echo and its wait, and the signature. */
    public static final int OVERHEAD_BYTES = 1 + 4 + 2 + 2 + 8;

    public static final int MAX_BODY_BYTES = Network.MAX_DATAGRAM - OVERHEAD_BYTES;

    /** What a packet holds. Their order is part of the wire format. */
    public enum Kind {
        INPUTS,
        TICKS,
        FRAGMENT,
        RECEIPT,
        PINGS,
        KEEPALIVE,
        BYE
    }

    /** Which end this is. Each signs with a key of its own, so that nothing can be reflected. */
    public enum Side {
        SERVER,
        CLIENT
    }

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final int REMEMBERED = 256;
    private static final int NO_ECHO = 0xffff;
    private static final long WAIT_UNIT = Timing.MILLISECOND / 10;
    private static final int BYE_COPIES = 4;

    /** The weight of one packet in the loss: about two seconds of them count. */
    private static final float LOSS_WEIGHT = 1f / 128;

    /** A longer run of missing packets is an outage, which says nothing about the link before or after it. */
    private static final int LONGEST_LOSS = 12;

    /** An end that sent nothing for this long was stopped, and what reached it meanwhile bears too late a time. */
    private static final long STALL_NANOS = 2 * Timing.KEEPALIVE_INTERVAL;

    private final Network.Endpoint endpoint;
    private final InetSocketAddress peer;
    private final Clock clock;
    private final SecretKey signing;
    private final SecretKey checking;
    private final BitWriter packet = new BitWriter();
    private final BitWriter nothing = new BitWriter();
    private final long[] sentAt = new long[REMEMBERED];
    private long lastSent;
    private long firstSinceStall;
    private long lastOpened;
    private long lastOpenedAt;
    private boolean newest;
    private long roundTrip = -1;
    private long roundTripSpread;
    private float loss;

    // Only the thread that calls admit touches these.
    private final BitReader peek = new BitReader();
    private long lastAdmitted;
    private long admitted = 1;

    public Link(Network.Endpoint endpoint, InetSocketAddress peer, SecretKey key, Side side, Clock clock) {
        this.endpoint = endpoint;
        this.peer = peer;
        this.clock = clock;
        this.signing = key.branch(side == Side.SERVER ? 1 : 2);
        this.checking = key.branch(side == Side.SERVER ? 2 : 1);
        sentAt[0] = clock.nanos();
    }

    public InetSocketAddress peer() {
        return peer;
    }

    public synchronized void send(Kind kind, BitWriter body) {
        long now = clock.nanos();
        if (now - lastSentAt() > STALL_NANOS) {
            firstSinceStall = lastSent + 1;
        }
        sentAt[(int) (++lastSent % REMEMBERED)] = now;
        long waited = lastOpened == 0 ? NO_ECHO : Math.min(NO_ECHO, (now - lastOpenedAt) / WAIT_UNIT);
        packet.clear().choice(kind).bits(lastSent, Integer.SIZE);
        packet.bits(lastOpened, Short.SIZE).bits(waited, Short.SIZE).raw(body.array(), 0, body.length());
        packet.word(signing.sign(packet.array(), packet.length()));
        endpoint.send(peer, packet.array(), packet.length());
    }

    /** Sends an empty packet, unless another has left lately. */
    public synchronized void keepAlive(long now) {
        if (now - lastSentAt() > Timing.KEEPALIVE_INTERVAL) {
            send(Kind.KEEPALIVE, nothing);
        }
    }

    /** Says why this end is leaving, several times over, since nobody stays to hear whether it arrived. */
    public void sayBye(Ending ending) {
        BitWriter body = new BitWriter();
        Messages.write(body, ending);
        for (int copy = 0; copy < BYE_COPIES; copy++) {
            send(Kind.BYE, body);
        }
    }

    public static Ending readBye(BitReader in) {
        return Messages.readEnding(in);
    }

    /** Whether a datagram is from the other end, and new. Only one that is may be {@link #open}ed. */
    public boolean admit(byte[] data, int length) {
        int signed = length - Long.BYTES;
        if (length < OVERHEAD_BYTES || peek.open(data, signed, Long.BYTES).word() != checking.sign(data, signed)) {
            return false;
        }
        long number = peek.open(data, 1, Integer.BYTES).bits(Integer.SIZE);
        long age = lastAdmitted - number;
        if (age < 0) {
            admitted = (-age >= Long.SIZE ? 0 : admitted << -age) | 1;
            lastAdmitted = number;
            return true;
        }
        boolean fresh = age < Long.SIZE && ((admitted >>> age) & 1) == 0;
        admitted |= fresh ? 1L << age : 0;
        return fresh;
    }

    /** Reads the head of an admitted packet, and leaves {@code in} at its body. */
    public synchronized Kind open(BitReader in, long arrival, byte[] data, int offset, int length) {
        in.open(data, offset, length - Long.BYTES);
        Kind kind = KINDS.get(in.number(KINDS.size() - 1));
        countLoss(in.bits(Integer.SIZE), arrival);
        measure(in.small(Short.SIZE), in.small(Short.SIZE), arrival);
        return kind;
    }

    /** Whether no later packet had overtaken the one that was opened last. */
    public synchronized boolean openedNewest() {
        return newest;
    }

    public synchronized long lastSentAt() {
        return sentAt[(int) (lastSent % REMEMBERED)];
    }

    public synchronized boolean measured() {
        return roundTrip >= 0;
    }

    /** The smoothed time there and back in nanoseconds, without the wait at the other end. */
    public synchronized long roundTrip() {
        return Math.max(0, roundTrip);
    }

    /** The mean distance of the samples from {@link #roundTrip}. */
    public synchronized long roundTripSpread() {
        return roundTripSpread;
    }

    public int pingMillis() {
        return (int) ((roundTrip() + Timing.MILLISECOND / 2) / Timing.MILLISECOND);
    }

    /** The share of the other end's packets that go missing. */
    public synchronized float loss() {
        return loss;
    }

    private void countLoss(long number, long arrival) {
        newest = number > lastOpened;
        if (!newest) {
            loss = Math.max(0, loss - LOSS_WEIGHT);
            return;
        }
        long missing = number - lastOpened - 1;
        loss += ((missing > LONGEST_LOSS ? 0 : missing) - loss * Math.min(missing + 1, LONGEST_LOSS)) * LOSS_WEIGHT;
        lastOpened = number;
        lastOpenedAt = arrival;
    }

    private void measure(int echo, int waited, long arrival) {
        long age = (lastSent - echo) & 0xffff;
        boolean spansStall = lastSent - age < firstSinceStall || arrival - lastSentAt() > STALL_NANOS;
        if (waited == NO_ECHO || spansStall || age >= Math.min(REMEMBERED, lastSent)) {
            return;
        }
        long sample = Math.max(0, arrival - sentAt[(int) ((lastSent - age) % REMEMBERED)] - waited * WAIT_UNIT);
        if (roundTrip < 0) {
            roundTrip = sample;
        }
        // One packet that was held up says little, so it moves the mean no more than a doubling would.
        long error = Math.min(sample - roundTrip, roundTrip + 10 * Timing.MILLISECOND);
        roundTrip += error / 16;
        roundTripSpread += (Math.abs(error) - roundTripSpread) / 16;
    }
}
