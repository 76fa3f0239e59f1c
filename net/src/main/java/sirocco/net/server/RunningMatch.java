package sirocco.net.server;

import java.util.List;
import sirocco.core.config.Config;
import sirocco.core.event.PlayerEvent;
import sirocco.core.input.Command;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.Standpoint;
import sirocco.core.state.MatchState;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.Rejection;
import sirocco.net.match.States;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.TickLog;
import sirocco.net.protocol.TickPacket;
import sirocco.net.protocol.Timing;
import sirocco.net.rotation.LoadedMatch;
import sirocco.net.sealing.InputBuffer;
import sirocco.net.sealing.LagGauge;
import sirocco.net.sealing.TickSealer;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.TickCoder;

/** A room's running match: its clock, its sealer, and what is kept of its past for the clients. */
final class RunningMatch {
    /** A server that is further behind gives the time up, rather than race through it with nobody's inputs. */
    private static final int MAX_BACKLOG = Config.TICK_RATE;

    /** Clients take this long to notice that time was given up. Until then their inputs are early in good faith. */
    private static final int GRACE_TICKS = 5 * Config.TICK_RATE;

    /** Two seconds of hashed states, against which a client can find where it went wrong. */
    private static final int KEPT_STATES = 8;

    /** However often a player changes their loadout, only the last wish in so many ticks is sealed. */
    private static final int EQUIP_INTERVAL = 30;

    private static final int LENGTH_BYTES = 2;

    private final Server server;
    private final long id;
    private final LoadedMatch loaded;
    private final TickSealer sealer;
    private final RoomMembers people;
    private final RejectionLog rejections;
    private final TickLog log = new TickLog();
    private final long[] inputs = new long[Config.MAX_PLAYERS];
    private final long[][] keptStates = new long[KEPT_STATES][0];
    private final int[] keptTicks = new int[KEPT_STATES];
    private final TickPacket head = new TickPacket();
    private final BitWriter body = new BitWriter();

    /** The tick of the server's clock on which this match's tick zero lies. */
    private long origin;

    /** Whether it stands at its start, until the host has a picture and the last host's people are in. */
    private boolean held;

    private int graceUntil;
    private byte[] checkpoint = new byte[0];
    private int checkpointTick = -1;

    RunningMatch(Server server, long id, LoadedMatch loaded, TickSealer sealer, RoomMembers people, long now) {
        this.server = server;
        this.id = id;
        this.loaded = loaded;
        this.held = server.hostEntrance().holds(id);
        this.sealer = sealer;
        this.people = people;
        this.rejections = new RejectionLog(server.counters().rejected);
        this.origin = Timing.wholeTicks(now) - sealed();
        sealer.lockstep().simulation().bus().on(Topics.PLAYER_SPAWN, this::spawned);
    }

    TickSealer sealer() {
        return sealer;
    }

    RejectionLog rejections() {
        return rejections;
    }

    int epoch() {
        return Message.Start.epochOf(id);
    }

    int sealed() {
        return sealer.state().tick();
    }

    /** The tick that the clock stands at, with its fraction. */
    double position(long now) {
        return Timing.ticks(now) - origin;
    }

    boolean due(long now) {
        return !held && Timing.wholeTicks(now) - origin > sealed();
    }

    boolean held() {
        return held;
    }

    LoadedMatch loaded() {
        return loaded;
    }

    boolean inGrace() {
        return sealed() < graceUntil;
    }

    /** Gives a member their part in this match. */
    void enter(Member member) {
        member.inputs = new InputBuffer(sealed());
        member.lag = new LagGauge();
        member.feed = new TickFeed();
        member.sealedLoadout = member.loadout;
        if (member.plays()) {
            member.loading = member.connection.request.window();
            sealer.seating().seat(member.id, member.name, member.team, member.loadout);
            sealer.seating().add(new Command.ViewLag(member.id, member.lag.sealed()));
            Standpoint place = member.host ? server.hostEntrance().takePlace() : null;
            if (place != null) {
                sealer.seating().add(new Command.Place(member.id, place.x(), place.y(), place.z(), place.yaw()));
            }
        }
    }

    /** Gives the members the parts that they have in a state from another host, or else new ones. */
    void resume() {
        held = true;
        MatchState state = sealer.state();
        sealer.seating()
                .resume(slot -> people.find(member -> member.id == slot
                                && member.name.equals(state.player(slot).name()))
                        .isPresent());
        for (Member member : people.members()) {
            if (member.plays() && sealer.seating().holdsPerson(member.id)) {
                member.inputs =
                        new InputBuffer(sealed(), state.player(member.id).input());
                member.loading = state.player(member.id).loading();
                sealer.seating().add(new Command.ViewLag(member.id, member.lag.sealed()));
            } else {
                enter(member);
            }
        }
    }

    /** Seals and runs the tick that is due. */
    void tick(long now) {
        long backlog = Timing.wholeTicks(now) - origin - sealed() - 1;
        server.load().countTick(backlog >= 1);
        if (backlog > MAX_BACKLOG) {
            origin += backlog;
            graceUntil = sealed() + GRACE_TICKS;
        }
        gatherInputs();
        sealer.step(inputs);
        keep(sealed(), sealer.coded());
        if (sealed() % Config.TICK_RATE == 0) {
            writeRejections();
        }
    }

    /** Sends each member what they are due. */
    void serve(long now) {
        if (held) {
            origin = Timing.wholeTicks(now) - sealed();
            held = server.hostEntrance().holds(id) || people.awaitsSomebody(now);
        }
        List<Member> members = people.members();
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            if (member.present) {
                member.feed.serve(member, this, now);
            }
        }
    }

    /** Sends the last ticks, so that every client can end on the same state, and finishes the replay. */
    void finish(long now) {
        for (Member member : people.members()) {
            member.feed.sendNews(member, this, now);
        }
        writeRejections();
        sealer.finish();
    }

    Message start(Member member) {
        if (checkpointTick != sealed()) {
            checkpoint = sealer.lockstep().checkpoint();
            checkpointTick = sealed();
        }
        MatchSetup setup = sealer.lockstep().simulation().setup();
        return new Message.Start(
                id, server.network().name(), setup.seed(), setup.rules(), member.id, sealed(), checkpoint);
    }

    Message evidence(int tick) {
        int place = tick / TickCoder.HASH_INTERVAL % KEPT_STATES;
        boolean kept = tick > 0 && keptTicks[place] == tick;
        return new Message.Evidence(epoch(), tick, kept ? States.deflate(keptStates[place]) : new byte[0]);
    }

    /** The bytes that a run of ticks takes in a packet. */
    int bytesOf(int first, int last) {
        int bytes = 0;
        for (int tick = first; tick <= last; tick++) {
            bytes += 1 + log.length(tick);
        }
        return bytes;
    }

    /** Sends one packet with as many ticks from {@code first} to {@code last} as fit, and returns the next one. */
    int send(Member member, int first, int last, long now) {
        head.epoch = epoch();
        head.sealed = sealed();
        head.lateness = Math.max(0, position(now) - sealed());
        head.inputsUpTo = member.plays() ? member.inputs.newestTick() : sealed();
        head.lagLimit = member.lag.limit();
        head.first = first;
        head.write(body.clear());
        int tick = first;
        for (; tick <= last; tick++) {
            int length = log.has(tick) && !isLarge(log.length(tick)) ? log.length(tick) : 0;
            if (body.length() + LENGTH_BYTES + length > Link.MAX_BODY_BYTES) {
                break;
            }
            body.number(length).raw(log.bytes(tick), 0, length);
        }
        member.connection.link.send(Link.Kind.TICKS, body);
        return tick;
    }

    private void gatherInputs() {
        List<Member> members = people.members();
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            if (member.plays()) {

                inputs[member.id] = member.inputs.take();
                stampWishes(member);
            }
        }
    }

    private void spawned(PlayerEvent spawn) {
        List<Member> members = people.members();
        for (int i = 0; i < members.size(); i++) {
            if (members.get(i).id == spawn.actor) {
                members.get(i).inputs.spawnedFacing(spawn.value);
            }
        }
    }

    private void stampWishes(Member member) {
        if (member.loading || sealer.state().player(member.id).loading()) {
            sealer.seating().setLoading(member.id, member.loading);
        }
        if (member.lag.changes()) {
            sealer.seating().add(new Command.ViewLag(member.id, member.lag.sealed()));
        }
        if (sealed() % EQUIP_INTERVAL == 0 && !member.loadout.equals(member.sealedLoadout)) {
            member.sealedLoadout = member.loadout;
            sealer.seating().add(new Command.Equip(member.id, member.loadout));
        }
    }

    private void keep(int tick, BitWriter coded) {
        if (people.members().isEmpty()) {
            return;
        }
        log.put(tick, coded.array(), 0, coded.length());
        if (isLarge(coded.length())) {
            people.tell(member -> true, new Message.LargeTick(epoch(), tick, coded.toArray()));
        }
        if (tick % TickCoder.HASH_INTERVAL == 0) {
            int place = tick / TickCoder.HASH_INTERVAL % KEPT_STATES;
            if (keptStates[place].length == 0) {
                keptStates[place] = new long[sealer.state().size()];
            }
            sealer.state().save(keptStates[place]);
            keptTicks[place] = tick;
        }
    }

    private void writeRejections() {
        List<Member> members = people.members();
        for (int i = 0; i < members.size(); i++) {
            // After the server's own stall, all that waited in its socket comes at once.
            int flooded = members.get(i).connection.takeFlooded();
            rejections.count(members.get(i), Rejection.Reason.TOO_FAST, inGrace() ? 0 : flooded);
        }
        rejections.write(sealed(), sealer.recorder());
    }

    private static boolean isLarge(int length) {
        return length > TickLog.MAX_PACKET_TICK_BYTES;
    }
}
