package sirocco.net.client;

import sirocco.core.config.Config;
import sirocco.core.state.MatchState;
import sirocco.net.protocol.TickGaps;
import sirocco.net.protocol.TickLog;
import sirocco.net.protocol.TickPacket;
import sirocco.net.protocol.Timing;
import sirocco.net.wire.BitReader;

/** The server's coded ticks as they arrive, in any order, and the gaps between them. */
final class TickQueue {
    /** Ticks further ahead of the confirmed state are dropped, or they would overwrite some that have yet to run. */
    private static final int REACH = TickLog.CAPACITY - Config.TICK_RATE;

    private static final long ASK_INTERVAL = 50 * Timing.MILLISECOND;

    private final TickLog log = new TickLog();
    private final MatchState confirmed;
    private int complete;
    private int newest;
    private long askedAt = Long.MIN_VALUE / 2;

    TickQueue(MatchState confirmed) {
        this.confirmed = confirmed;
    }

    TickLog log() {
        return log;
    }

    /** No tick is missing between the confirmed state and this one. */
    int complete() {
        return complete;
    }

    /** Reads the ticks that follow a packet's head. One of no length comes as a message instead. */
    void read(TickPacket head, BitReader in) {
        newest = Math.max(newest, head.sealed);
        for (int tick = head.first; in.remaining() > 0; tick++) {
            int length = in.number(TickLog.MAX_PACKET_TICK_BYTES);
            put(tick, in.array(), in.skip(length), length);
        }
    }

    void put(int tick, byte[] bytes, int offset, int length) {
        if (length > 0 && tick > complete && tick - confirmed.tick() < REACH) {
            log.put(tick, bytes, offset, length);
            extend();
        }
    }

    /** Forgets every tick, since another host may have sealed others. */
    void clear() {
        log.clear();
        newest = 0;
    }

    /** Goes on from the confirmed state, which has been replaced. */
    void restart() {
        complete = confirmed.tick();
        extend();
    }

    /** Finds the ticks to ask for now. */
    void findGaps(TickGaps gaps, long now) {
        gaps.clear();
        if (newest <= complete || now - askedAt < ASK_INTERVAL) {
            return;
        }
        askedAt = now;
        for (int ahead = 1; ahead <= Math.min(REACH, newest - complete); ahead++) {
            if (!log.has(complete + ahead)) {
                gaps.add(complete + ahead);
            }
        }
    }

    private void extend() {
        while (log.has(complete + 1)) {
            complete++;
        }
    }
}
