package sirocco.net.client;

import sirocco.net.protocol.InputPacket;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.TickPacket;
import sirocco.net.protocol.Timing;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;

/** One match at a client: it takes the server's ticks, keeps time, shows frames and sends the player's inputs. */
final class LiveMatch implements AutoCloseable {
    private static final long PACKET_INTERVAL = Timing.nanos(Timing.TICKS_PER_PACKET);

    /** A frame that comes this much before a packet is due sends it, since the next frame would be too late. */
    private static final long EARLY = PACKET_INTERVAL / 4;

    private final Replica replica;
    private final LiveView view;
    private final TickPacket head = new TickPacket();
    private final InputPacket packet = new InputPacket();
    private final BitWriter body = new BitWriter();
    private TickClock clock = new TickClock();
    private int id;
    private int lagLimit = Timing.LEAST_VIEW_LAG;
    private long packetDueAt = Long.MIN_VALUE / 2;
    private boolean showing;

    LiveMatch(Replica replica, LiveView view, Message.Start start) {
        this.replica = replica;
        this.view = view;
        this.id = start.id();
        view.seat(start);
    }

    Replica replica() {
        return replica;
    }

    LiveView view() {
        return view;
    }

    /** Goes on from a new start message for this same match. */
    void resume(Message.Start start) {
        id = start.id();
        view.seat(start);
        if (replica.resume(start)) {
            view.jumped();
        }
    }

    /** Goes on from another host's start message for this same match. */
    void changeHost(Message.Start start, ClientStorage storage) {
        id = start.id();
        clock = new TickClock();
        lagLimit = Timing.LEAST_VIEW_LAG;
        view.seat(start);
        replica.changeHost(start, storage);
        view.changedHost();
    }

    void readTicks(BitReader in, long arrival) {
        head.read(in);
        if (head.epoch == replica.epoch()) {
            clock.hear(head.sealed + head.lateness, arrival);
            view.inputs().acknowledge(head.inputsUpTo);
            lagLimit = head.lagLimit;
            replica.queue().read(head, in);
        }
    }

    /** Shows a frame, and returns false if it is too early for the first. */
    boolean show(Link link, long now, float matchSeconds, float realSeconds, boolean live) {
        showing = clock.update(now, link) && view.ready();
        if (showing) {
            view.show(clock, matchSeconds, realSeconds, live);
        }
        return showing;
    }

    void send(Link link, long now, boolean live) {
        if (now < packetDueAt - EARLY) {
            return;
        }
        packetDueAt = Math.max(packetDueAt, now - PACKET_INTERVAL / 2) + PACKET_INTERVAL;
        packet.epoch = replica.epoch();
        packet.id = id;
        packet.have = replica.queue().complete();
        replica.queue().findGaps(packet.gaps, now);
        packet.loss = link.loss();
        packet.viewLag = Math.min(clock.viewLag(), lagLimit);
        view.inputs().fill(packet);
        packet.count = live ? packet.count : 0;
        packet.write(body.clear());
        link.send(Link.Kind.INPUTS, body);
        if (showing) {
            clock.sent(now);
        }
    }

    @Override
    public void close() {
        view.close();
        replica.close();
    }
}
