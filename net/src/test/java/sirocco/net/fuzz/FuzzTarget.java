package sirocco.net.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import sirocco.core.bus.EventBus;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.loop.Loop;
import sirocco.core.loop.ManualClock;
import sirocco.core.registry.Registry;
import sirocco.core.session.Hosting;
import sirocco.core.session.Lobby;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Status;
import sirocco.core.session.Vote;
import sirocco.net.NetSubsystem;
import sirocco.net.Toy;
import sirocco.net.client.Handshake;
import sirocco.net.client.Uplink;
import sirocco.net.match.States;
import sirocco.net.protocol.Greeting;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.TickPacket;
import sirocco.net.protocol.Version;
import sirocco.net.server.Server;
import sirocco.net.transport.Network;
import sirocco.net.transport.SimulatedLan;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.TickCoder;

/**
 * What Jazzer drives: a running server, an honest player, and a member who signs whatever the fuzzer makes up. The
 * fuzzer also sends raw datagrams to both sides, and feeds each decoder directly.
 */
public final class FuzzTarget {
    private static final Link.Kind[] KINDS = Link.Kind.values();
    private static final int MAX_HEAP_GROWTH = 4 << 20;
    private static final int WARM_RUNS = 2000;

    private static final RoomRules ROOM =
            new RoomRules(RoomRules.Opening.WARM_UP, 0, EnumSet.allOf(Vote.Kind.class), List.of("unnamed"));

    /** Chance alone would seldom make these, so they are a start to change bytes in. */
    private static final List<Message> LOBBY_MESSAGES = List.of(
            new Message.Order(new Request.Ready(true)),
            new Message.Order(new Request.CallKickVote(2)),
            new Message.Order(new Request.CallMapVote("unnamed")),
            new Message.Order(new Request.CastVote(Vote.NO)),
            new Message.Picture(0, false),
            new Message.LobbyState(
                    new Lobby(ROOM, true, Toy.OPTIONS, List.of(new Lobby.Place(1, 1, true)), null), "", 1));

    private static final ManualClock CLOCK = new ManualClock();
    private static final SimulatedLan LAN = new SimulatedLan(CLOCK, 1);
    private static final Server SERVER =
            new Server(Toy.ARENA, List.of(Toy.OPTIONS), Server.Purpose.DEDICATED, 1, CLOCK, null);
    private static final InetSocketAddress ADDRESS =
            SERVER.listen(computer(), new Hosting("Fuzz", "", 1, "")).get(0);
    private static final NetSubsystem HONEST = NetSubsystem.stepped(Toy.ARENA, CLOCK, null, computer());
    private static final Loop LOOP = new Loop(CLOCK, Registry.start(EventBus.forLogic(), 0, List.of(HONEST)));
    private static final Request.Join JOIN =
            new Request.Join(Network.text(ADDRESS), "", 0, false, new Profile("Ada", Loadout.DEFAULT));
    private static final Uplink MEMBER =
            new Uplink(computer(), ADDRESS, new Handshake(Version.current(), JOIN, SecretKey.random()), CLOCK);
    private static final List<SimulatedLan.Datagram> RECORDED = new ArrayList<>();

    private static final PeerFuzzTarget PEERS = new PeerFuzzTarget();
    private static int epoch;
    private static int runs;
    private static long warmHeap;

    private static final Uplink.Listener LISTENER = new Uplink.Listener() {
        @Override
        public void message(Message message) {
            epoch = message instanceof Message.Start start ? start.epoch() : epoch;
        }

        @Override
        public void ticks(BitReader in, long arrival) {}

        @Override
        public void ping(int id, int millis) {}
    };

    private FuzzTarget() {}

    public static void fuzzerInitialize() {
        SERVER.follow(ROOM);
        LAN.wiretap(RECORDED::add);
        HONEST.request(JOIN);
        IntStream.range(0, 60).forEach(frame -> frame());
        LAN.wiretap(datagram -> {});
    }

    public static void fuzzerTestOneInput(FuzzedDataProvider data) {
        long ticks = SERVER.figures().ticks();
        SimulatedLan.Datagram real = data.pickValue(RECORDED);
        int choice = data.consumeInt(0, 11);
        int cut = data.consumeInt(0, 2 * Network.MAX_DATAGRAM);
        byte[] bytes = data.consumeRemainingAsBytes();
        switch (choice) {
            case 0 -> inject(real, bytes);
            case 1 -> inject(real, real.data());
            case 2 -> inject(real, overlay(Arrays.copyOf(real.data(), cut), bytes));
            case 3 -> inject(real, overlay(real.data().clone(), bytes));
            case 4 -> sign(KINDS[cut % KINDS.length], new BitWriter(), bytes);
            case 5 -> sign(Link.Kind.INPUTS, new BitWriter().bits(epoch, Byte.SIZE), bytes);
            case 6 -> decode(() -> MEMBER.post(Message.read(BitReader.of(bytes))));
            case 7 -> postChanged(LOBBY_MESSAGES.get(cut % LOBBY_MESSAGES.size()), bytes);
            case 8 -> PEERS.run(cut, sample -> overlay(sample, bytes));
            case 9 -> PEERS.run(cut, sample -> overlay(Arrays.copyOf(sample, Math.max(1, cut / 3)), bytes));
            case 10 -> decode(() -> Message.read(BitReader.of(overlay(PEERS.successorsMessage(), bytes))));
            default -> decodeAsAClient(bytes);
        }
        frame();
        check(SERVER.figures().ticks() >= ticks + 2 && SERVER.figures().failedMatches() == 0, "The match stalled");
        if (++runs == WARM_RUNS) {
            warmHeap = liveHeap();
        }
    }

    public static void fuzzerTearDown() {
        Status status = HONEST.status();
        check(status.phase == Status.Phase.PLAYING, "The honest player is out: " + status.ending);
        check(status.graph.desyncs + status.graph.reconnects == 0, "The honest player was disturbed");
        check(liveHeap() - warmHeap < MAX_HEAP_GROWTH, "Memory grew");
        System.out.println("The match played on through " + runs + " runs");
    }

    private static void frame() {
        CLOCK.advanceFrame(60);
        LAN.deliver();
        SERVER.step();
        LAN.deliver();
        LOOP.frame();
        MEMBER.receive(LISTENER);
        MEMBER.transmit();
        check(HONEST.status().ending == null, "The honest player is out");
    }

    private static void inject(SimulatedLan.Datagram like, byte[] bytes) {
        LAN.inject(new SimulatedLan.Datagram(like.from(), like.to(), bytes));
    }

    private static byte[] overlay(byte[] base, byte[] changes) {
        for (int i = 0; i < Math.min(base.length, changes.length); i++) {
            base[i] ^= changes[i];
        }
        return base;
    }

    private static void postChanged(Message real, byte[] changes) {
        decode(() -> MEMBER.post(Message.read(BitReader.of(overlay(real.toBytes(), changes)))));
    }

    private static void sign(Link.Kind kind, BitWriter body, byte[] bytes) {
        MEMBER.link().send(kind, body.raw(bytes, 0, Math.min(bytes.length, Link.MAX_BODY_BYTES - 1)));
    }

    private static void decodeAsAClient(byte[] bytes) {
        decode(() -> Greeting.read(BitReader.of(bytes)));
        decode(() -> new TickPacket().read(BitReader.of(bytes)));
        decode(() -> new TickCoder().read(BitReader.of(bytes), new SealedTick()));
        decode(() -> new TickCoder().restore(BitReader.of(bytes)));
        decode(() -> States.inflate(bytes, 8));
    }

    /** A decoder may refuse its bytes, but in no other way than this. */
    private static void decode(Runnable decoder) {
        try {
            decoder.run();
        } catch (Malformed expected) {
            // That is the one refusal that its callers are ready for.
        }
    }

    private static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }

    private static long liveHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static Network computer() {
        return LAN.attach(SimulatedLan.Conditions.PERFECT);
    }
}
