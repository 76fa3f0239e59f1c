package sirocco.baseline.net;

import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.function.Consumer;
import sirocco.core.session.Hosting;
import sirocco.core.session.Request;
import sirocco.net.client.Handshake;
import sirocco.net.client.Uplink;
import sirocco.net.match.MatchResources;
import sirocco.net.protocol.InputPacket;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.TickPacket;
import sirocco.net.protocol.Timing;
import sirocco.net.protocol.Version;
import sirocco.net.transport.SimulatedLan;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.tools.bench.LanParty;

/** A client that shakes hands honestly, and then sends whatever a test likes. */
final class Cheat implements Uplink.Listener {
    private final LanParty party;
    private final Uplink uplink;
    private final TickPacket head = new TickPacket();
    private Message.Start start;
    private int checkpoints;

    Cheat(LanParty party, MatchResources arena, String address) {
        this.party = party;
        SimulatedLan.Computer computer = party.lan.attach(Party.NEAR);
        InetSocketAddress server =
                new InetSocketAddress(computer.resolve(address.split(":")[0]).join(), Hosting.DEFAULT_PORT);
        Request.Join join = new Request.Join(address, "", Request.Join.ANY_MATCH, false, NetYard.player("Mal"));
        uplink = new Uplink(computer, server, new Handshake(Version.current(), join, SecretKey.random()), party.clock);
        run(0.5, () -> {});
    }

    int slot() {
        return start.id();
    }

    int epoch() {
        return start.epoch();
    }

    int checkpoints() {
        return checkpoints;
    }

    int serverTick() {
        return head.sealed;
    }

    /** Does something 60 times a second. */
    void run(double seconds, Runnable eachFrame) {
        for (int frame = 0; frame < seconds * 60; frame++) {
            uplink.receive(this);
            eachFrame.run();
            uplink.transmit();
            party.run(1 / 60.0);
        }
    }

    /** Sends what an honest client would for this input, after a test has changed it. */
    void send(long input, Consumer<InputPacket> forgery) {
        InputPacket packet = new InputPacket();
        packet.epoch = start.epoch();
        packet.id = slot();
        packet.have = head.sealed;
        packet.viewLag = Timing.LEAST_VIEW_LAG;
        packet.first = head.sealed + 1;
        packet.count = 8;
        Arrays.fill(packet.inputs, input);
        forgery.accept(packet);
        BitWriter body = new BitWriter();
        packet.write(body);
        send(Link.Kind.INPUTS, body);
    }

    void send(Link.Kind kind, BitWriter body) {
        uplink.link().send(kind, body);
    }

    void post(Message message) {
        uplink.post(message);
    }

    @Override
    public void message(Message message) {
        if (message instanceof Message.Start begun) {
            start = begun;
            checkpoints++;
        }
    }

    @Override
    public void ticks(BitReader in, long arrival) {
        head.read(in);
    }

    @Override
    public void ping(int id, int millis) {}
}
