package sirocco.net.server;

import sirocco.core.config.Config;
import sirocco.net.protocol.InputPacket;
import sirocco.net.protocol.TickGaps;
import sirocco.net.protocol.Timing;

/** Decides which ticks one client is sent: the new ones, earlier ones as its loss demands, and those it asks for. */
final class TickFeed {
    /** A client that is further behind gets there sooner by a checkpoint. */
    private static final int MAX_GAP = 3 * Config.TICK_RATE;

    /** Repeats stop at this many bytes of ticks, which keeps a client under 20 kB/s. */
    private static final int REPEAT_BUDGET = 280;

    /** The chance that every copy of a tick is lost, which the repeats aim to stay under. */
    private static final float GAP_CHANCE = 0.0002f;

    private static final int MAX_COPIES = 5;
    private static final int MAX_REPAIR_PACKETS = 8;
    private static final long REPAIR_INTERVAL = 40 * Timing.MILLISECOND;

    /** The least time between two checkpoints for one client, since each costs the match a millisecond. */
    private static final long START_INTERVAL = Timing.SECOND / 2;

    private final TickGaps wanted = new TickGaps();
    private int have;
    private float loss;
    private int sent;
    private long repairedAt = Long.MIN_VALUE / 2;
    private long startedAt = Long.MIN_VALUE / 2;
    private boolean needsStart = true;
    private int desyncTick = -1;

    /** @param informed whether every message has reached the client, so that no checkpoint is still on its way */
    void acknowledge(InputPacket packet, int sealed, boolean informed) {
        have = Math.min(packet.have, sealed);
        boolean farBehind = sealed - have > MAX_GAP;
        wanted.copyBetween(packet.gaps, have, farBehind ? have : sealed);
        loss = packet.loss;
        needsStart |= farBehind && informed;
    }

    /** Whether the running match's map and checkpoint are still to be sent. */
    boolean needsStart() {
        return needsStart;
    }

    void restart() {
        needsStart = true;
        startedAt = Long.MIN_VALUE / 2;
    }

    void desynced(int tick) {
        needsStart = true;
        desyncTick = tick;
    }

    void serve(Member member, RunningMatch match, long now) {
        // A client that has stopped reading is not sent one level on top of another.
        if (needsStart && now - startedAt >= START_INTERVAL && !member.connection.channel.backedUp()) {
            start(member, match, now);
        } else if (match.sealed() - sent >= Timing.TICKS_PER_PACKET) {
            sendNews(member, match, now);
        }
        if (wanted.count() > 0 && now - repairedAt >= REPAIR_INTERVAL) {
            repair(member, match, now);
        }
    }

    /** Sends the ticks that the client has not been sent yet, behind as many earlier ones as its loss is worth. */
    void sendNews(Member member, RunningMatch match, long now) {
        int last = match.sealed();
        int first = Math.max(sent, last - 2 * Timing.TICKS_PER_PACKET) + 1;
        int earliest = Math.max(have + 1, first - (copies() - 1) * Timing.TICKS_PER_PACKET);
        while (first > earliest && match.bytesOf(first - 1, last) <= REPEAT_BUDGET) {
            first--;
        }
        do {
            first = match.send(member, first, last, now);
        } while (first <= last);
        sent = last;
    }

    private void start(Member member, RunningMatch match, long now) {
        if (desyncTick >= 0) {
            member.post(match.evidence(desyncTick));
        }
        member.connection.postMapAndData(match.loaded());
        member.post(match.start(member));
        member.connection.flush(now);
        needsStart = false;
        desyncTick = -1;
        startedAt = now;
        have = match.sealed();
        sent = have;
        wanted.clear();
        // A client sets its clock by the first packet of ticks, so none is sent while the match's clock stands still.
        if (!match.held()) {
            sendNews(member, match, now);
        }
    }

    private void repair(Member member, RunningMatch match, long now) {
        int packets = 0;
        for (int gap = 0; gap < wanted.count(); gap++) {
            for (int next = wanted.first(gap); next <= wanted.last(gap) && packets < MAX_REPAIR_PACKETS; packets++) {
                next = match.send(member, next, wanted.last(gap), now);
            }
        }
        wanted.clear();
        repairedAt = now;
    }

    private int copies() {
        int copies = 1;
        for (float allLost = loss; allLost > GAP_CHANCE && copies < MAX_COPIES; allLost *= loss) {
            copies++;
        }
        return copies;
    }
}
