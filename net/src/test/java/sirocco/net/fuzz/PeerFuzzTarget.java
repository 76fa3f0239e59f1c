package sirocco.net.fuzz;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sirocco.core.bus.EventBus;
import sirocco.core.input.Loadout;
import sirocco.core.loop.Loop;
import sirocco.core.loop.ManualClock;
import sirocco.core.registry.Registry;
import sirocco.core.session.Ending;
import sirocco.core.session.Hosting;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.net.NetSubsystem;
import sirocco.net.Toy;
import sirocco.net.client.GameProgress;
import sirocco.net.client.Handshake;
import sirocco.net.client.Uplink;
import sirocco.net.migration.PeerPacket;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Succession;
import sirocco.net.protocol.Version;
import sirocco.net.transport.Network;
import sirocco.net.transport.SimulatedLan;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;

/**
 * A hosted game in which one guest signs whatever the fuzzer makes up with the game's key. The host and a guest who hears
 * it must not be moved by that. A guest who is cut off from the host may be led anywhere, but must not break.
 */
final class PeerFuzzTarget implements Uplink.Listener {
    /** The cut-off guest is replaced after so many runs, by one who has yet to be misled. */
    private static final int RUNS_PER_STRAY = 100;

    private final ManualClock clock = new ManualClock();
    private final SimulatedLan lan = new SimulatedLan(clock, 2);
    private final List<Loop> loops = new ArrayList<>();
    private final SimulatedLan.Computer liarsComputer = lan.attach(SimulatedLan.Conditions.PERFECT);
    private final SimulatedLan.Computer straysComputer = lan.attach(SimulatedLan.Conditions.PERFECT);
    private final NetSubsystem host = game(lan.attach(SimulatedLan.Conditions.PERFECT));
    private final NetSubsystem guest = game(lan.attach(SimulatedLan.Conditions.PERFECT));
    private final NetSubsystem stray = game(straysComputer);
    private final List<byte[]> samples = new ArrayList<>();
    private final InetSocketAddress address;
    private Uplink liar;
    private Message.Successors successors;
    private int runs;

    PeerFuzzTarget() {
        host.request(new Request.Host(Toy.OPTIONS, player("Ada"), new Hosting("Fuzz", "", 1, "")));
        frames(5);
        address = new InetSocketAddress(host.status().addresses.get(0).split(":", -1)[0], 1);
        guest.request(join("Bo"));
        liar = new Uplink(
                liarsComputer, address, new Handshake(Version.current(), join("Mal"), SecretKey.random()), clock);
        frames(30);
        Succession line = successors.succession();
        SecretKey seat = line.seats().get(0).seat();
        GameProgress progress = new GameProgress(0, line.lineage().host(), line.stage(), 1);
        Stream.of(
                        new PeerPacket.Search(
                                seat, PeerPacket.Doubt.GOODBYE, line.lineage().host(), progress, 0, seat),
                        new PeerPacket.Claim(1, 1, false, 1, 20, true),
                        new PeerPacket.Referral(address),
                        new PeerPacket.SealedTicks(progress, List.of(new byte[8], new byte[3])))
                .forEach(packet -> samples.add(packet.toBytes(line.lineage().key())));
    }

    /** A sound message, for the fuzzer to change. */
    byte[] successorsMessage() {
        return successors.toBytes();
    }

    /** Sends everyone a packet of some kind with these bits flipped, and signed. */
    void run(int kind, UnaryOperator<byte[]> change) {
        if (runs++ % RUNS_PER_STRAY == 0) {
            replaceStray();
        }
        Succession line = successors.succession();
        byte[] sample = samples.get(kind % samples.size());
        byte[] body = change.apply(Arrays.copyOf(sample, sample.length - Long.BYTES));
        byte[] packet = new BitWriter()
                .raw(body, 0, body.length)
                .word(line.lineage().key().sign(body, body.length))
                .toArray();
        InetSocketAddress from = line.holder(successors.id()).orElseThrow().address();
        for (Succession.Holder holder : line.seats()) {
            lan.inject(new SimulatedLan.Datagram(from, holder.host() ? address : holder.address(), packet));
        }
        frames(1);
        Ending ending = stray.status().ending;
        if (host.status().kind != Status.Kind.HOST || guest.status().phase != Status.Phase.PLAYING) {
            throw new IllegalStateException("A guest's packets took the game from its host");
        }
        if (ending != null && ending.reason() == Ending.Reason.MATCH_FAILED) {
            throw new IllegalStateException("A guest's packets broke another's game");
        }
    }

    @Override
    public void message(Message message) {
        successors = message instanceof Message.Successors newer ? newer : successors;
    }

    @Override
    public void ticks(BitReader in, long arrival) {}

    @Override
    public void ping(int id, int millis) {}

    /** The last one's seat is still held, so the host frees it. */
    private void replaceStray() {
        stray.request(new Request.Leave());
        host.status().people.stream()
                .filter(person -> person.name().equals("Cy"))
                .forEach(person -> host.request(new Request.Kick(person.id(), false)));
        frames(3);
        straysComputer.moveToSegment(0);
        stray.request(new Request.Volunteer(true));
        stray.request(join("Cy"));
        frames(30);
        straysComputer.moveToSegment(1);
        frames(60);
    }

    private void frames(int count) {
        for (int frame = 0; frame < count; frame++) {
            clock.advanceFrame(30);
            for (Loop loop : loops) {
                lan.deliver();
                loop.frame();
            }
            if (liar != null) {
                liar.receive(this);
                liar.transmit();
            }
        }
    }

    private NetSubsystem game(Network computer) {
        NetSubsystem net = NetSubsystem.stepped(Toy.ARENA, clock, null, computer);
        loops.add(new Loop(clock, Registry.start(EventBus.forLogic(), 0, List.of(net))));
        return net;
    }

    private Request.Join join(String name) {
        return new Request.Join(Network.text(address), "", 0, false, player(name));
    }

    private static Profile player(String name) {
        return new Profile(name, Loadout.DEFAULT);
    }
}
