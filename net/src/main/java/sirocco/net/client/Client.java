package sirocco.net.client;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.io.UserError;
import sirocco.core.loop.Clock;
import sirocco.core.loop.Time;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.NetGraph;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.session.Vote;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.Timing;
import sirocco.net.view.PictureGate;
import sirocco.net.view.SpectatorCamera;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.Malformed;

/** A player or spectator on a server, from one match to the next. It runs inside the frame, and never waits. */
public final class Client implements Uplink.Listener, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Client.class);

    private final HostFiles hostFiles;
    private final PictureGate picture;
    private final NextMatchNotice notice;
    private final RoomCopy room;
    private final Clock clock;
    private final EventBus bus;
    private final Status status;
    private final SpectatorCamera camera = new SpectatorCamera();
    private final NetGraphRecorder graph;
    private Uplink uplink;
    private ClientStorage storage;
    private @Nullable LiveMatch match;

    /** The id of the server whose match or lobby it is in, if it is in one. */
    private OptionalLong host = OptionalLong.empty();

    /** The view of the match before, which stays on show until the next has a picture. */
    private @Nullable LiveView lastView;

    /** The match before, for the summary of a session that ends in the lobby. */
    private @Nullable LiveMatch lastMatch;

    private @Nullable Ending failure;

    /** The last match whose picture was ready, with its id. */
    private @Nullable MatchSetup pictured;

    private OptionalLong picturedId = OptionalLong.empty();
    private long lastFrameAt;
    private int notedOutage;
    private int pastReconnects;
    private int pastDesyncs;
    private int pastCorrections;

    /** @param bus the presentation's, on which it shows the match */
    public Client(
            MatchResources own,
            Uplink uplink,
            Clock clock,
            EventBus bus,
            PictureGate picture,
            Status status,
            ClientStorage storage) {
        this.hostFiles = new HostFiles(own);
        this.room = new RoomCopy(hostFiles);
        this.picture = picture;
        this.notice = new NextMatchNotice(bus);
        this.uplink = uplink;
        this.clock = clock;
        this.bus = bus;
        this.status = status;
        this.storage = storage;
        this.lastFrameAt = clock.nanos();
        this.graph = new NetGraphRecorder(status.graph, lastFrameAt);
        Arrays.fill(status.pings, 0);
        status.graph.migrations = 0;
    }

    public Uplink uplink() {
        return uplink;
    }

    public RoomCopy room() {
        return room;
    }

    /** Turns to another host of the same game. The match stands still until that one says where it goes on. */
    public void moveTo(Uplink next, ClientStorage nextStorage) {
        pastReconnects += uplink.reconnects();
        uplink.abandon();
        uplink = next;
        storage = nextStorage;
    }

    /** Whether it has turned to another host, and is not yet in that one's match or lobby. */
    public boolean moving() {
        return host.isPresent() && (uplink.link() == null || uplink.host() != host.getAsLong());
    }

    /** Runs a frame. */
    public void update(Time time) {
        exchange(time);
    }

    /** Talks to the server and shows nothing, for the time before there is anything to show a match on. */
    public void connect() {
        exchange(null);
    }

    /** Whether the server has let it in. */
    public boolean admitted() {
        return uplink.link() != null;
    }

    public boolean hasMatch() {
        return match != null;
    }

    /** The id of the newest match whose picture is ready. */
    public OptionalLong picturedMatch() {
        return picturedId;
    }

    private void exchange(@Nullable Time frame) {
        try {
            uplink.receive(this);
            if (frame != null) {
                play(frame);
            }
            uplink.transmit();
        } catch (UserError | Malformed e) {
            failure = new Ending(Ending.Reason.BAD_DATA, "The host sent what this game cannot use: " + e.getMessage());
        } catch (RuntimeException e) {
            LOG.error("The match broke", e);
            failure = new Ending(
                    Ending.Reason.MATCH_FAILED,
                    "The match was ended by an error in the game. The log and the replay show where; please report it.");
        }
    }

    public void handle(Request request) {
        if (Message.Order.travels(request)) {
            uplink.post(new Message.Order(request));
        } else if (request instanceof Request.SkipKillCam && match != null) {
            match.view().skipKillCam();
        } else if (request instanceof Request.Report && match != null) {
            match.view().report();
        } else {
            camera.handle(request);
        }
    }

    /** Why it cannot go on, or null. */
    public @Nullable Ending ending() {
        return failure != null ? failure : uplink.ending();
    }

    /** The confirmed state of the newest match. */
    public Optional<Summary> summary(@Nullable Path replay) {
        return Optional.ofNullable(match == null ? lastMatch : match)
                .map(live -> live.replica().lockstep().summary(replay));
    }

    public Summary.Net figures() {
        NetGraph totals = status.graph;
        return new Summary.Net(
                totals.pingMillis, totals.desyncs, totals.corrections, totals.reconnects, totals.migrations);
    }

    public Optional<Path> replay() {
        return Optional.ofNullable(match == null ? lastMatch : match)
                .flatMap(live -> live.replica().replay());
    }

    @Override
    public void close() {
        uplink.close();
        try {
            if (match != null) {
                match.close();
            }
        } catch (RuntimeException e) {
            LOG.error("The match broke in its last ticks", e);
        }
    }

    @Override
    public void ticks(BitReader in, long arrival) {
        if (match != null && !moving()) {
            match.readTicks(in, arrival);
        }
    }

    @Override
    public void ping(int id, int millis) {
        status.pings[id] = millis;
    }

    @Override
    public int filesHeld() {
        return hostFiles.checksum();
    }

    @Override
    public void message(Message message) {
        if (message instanceof Message.Start start) {
            start(start);
        } else if (message instanceof Message.MapLevel map) {
            status.hostMap = hostFiles.take(map);
        } else if (message instanceof Message.Data data) {
            status.hostData = hostFiles.take(data);
        } else if (message instanceof Message.LobbyState state) {
            status.lobby = state.lobby();
            status.id = state.id();
            status.serverName = state.serverName();
            if (state.lobby().open()) {
                retire();
                enter(null);
            }
        } else if (message instanceof Message.Successors successors) {
            room.take(successors);
        } else if (message instanceof Message.Roster roster) {
            status.people = roster.people();
        } else if (message instanceof Message.Chat chat) {
            bus.emit(Topics.SESSION_CHAT, chat.line());
        } else if (match != null && !moving()) {
            deliver(message, match.replica());
        }
    }

    private static void deliver(Message message, Replica replica) {
        if (message instanceof Message.LargeTick tick && tick.epoch() == replica.epoch()) {
            replica.queue().put(tick.number(), tick.coded(), 0, tick.coded().length);
        } else if (message instanceof Message.Evidence evidence && evidence.epoch() == replica.epoch()) {
            replica.examine(evidence);
        }
    }

    private void start(Message.Start start) {
        status.serverName = start.serverName();
        try {
            if (match != null && match.replica().match() == start.match() && moving()) {
                match.changeHost(start, storage);
            } else if (match != null && match.replica().match() == start.match()) {
                match.resume(start);
            } else {
                retire();
                MatchResources resources = hostFiles.resources();
                Replica replica = new Replica(resources, start, storage, message -> uplink.post(message), this::warn);
                match = new LiveMatch(replica, new LiveView(replica, resources.simulations(), bus, camera), start);
                lastMatch = null;
            }
            enter(match.replica());
            tellOfPicture(start.match());
        } catch (Malformed e) {
            throw new UserError("its copy of the match is damaged (" + e.getMessage() + "). Join again.", e);
        }
    }

    /** A server that has sent no successors of its own is another game at the same address. */
    private void enter(@Nullable Replica replica) {
        Message.Successors successors = room.successors();
        if (successors != null && successors.succession().lineage().host() != uplink.host()) {
            room.take(null);
        }
        status.graph.migrations += moving() && room.successors() != null ? 1 : 0;
        host = OptionalLong.of(uplink.host());
        room.enter(replica);
    }

    /** The server keeps a player in a window out of the world until they can see it. */
    private void tellOfPicture(long id) {
        if (picture.waits()) {
            uplink.post(new Message.Picture(Message.Start.epochOf(id), picturedId.equals(OptionalLong.of(id))));
        }
    }

    private void retire() {
        LiveMatch ended = match;
        match = null;
        if (ended != null) {
            ended.close();
            lastMatch = ended;
            lastView = ended.view();
            pastDesyncs += ended.replica().desyncs();
            pastCorrections += ended.view().corrections();
        }
    }

    private void play(Time time) {
        long now = clock.nanos();
        float seconds = (float) Math.min(now - lastFrameAt, Config.MAX_FRAME_NANOS) / Clock.NANOS_PER_SECOND;
        lastFrameAt = now;
        Link link = uplink.link();
        if (moving()) {
            standStill();
            return;
        }
        if (match == null && link != null && status.lobby.open()) {
            showLobby();
        }
        if (match == null || link == null) {
            return;
        }
        match.view().expectVote(status.lobby.rules().votes().contains(Vote.Kind.NEXT));
        int outage = uplink.outageSeconds();
        if (!hasPicture(match)) {
            status.phase = Status.Phase.LOADING;
        } else if (match.show(link, now, seconds, time.dt(), outage == 0)) {
            lastView = null;
            notice.follow(status);
            status.tick = match.replica().state().tick();
            report(outage, match.view().slot());
        } else if (lastView != null) {
            lastView.hold();
        } else {
            match.view().hold();
        }
        match.send(link, now, outage == 0);
        graph.update(now, link, pastCorrections + match.view().corrections());
        status.graph.desyncs = pastDesyncs + match.replica().desyncs();
        status.graph.reconnects = pastReconnects + uplink.reconnects();
    }

    private void standStill() {
        LiveView shown = lastView == null && match != null ? match.view() : lastView;
        if (shown != null) {
            shown.hold();
        }
        status.phase = status.phase == Status.Phase.PLAYING ? Status.Phase.RECONNECTING : status.phase;
    }

    /** The last match's picture stands still behind it. */
    private void showLobby() {
        report(uplink.outageSeconds(), Config.NOBODY);
        status.phase = Status.Phase.LOBBY;
        notice.follow(status);
        if (lastView != null) {
            lastView.hold();
        }
    }

    /** Has the renderer load the match's level, unless it shows the same already, and says whether it is done. */
    private boolean hasPicture(LiveMatch live) {
        long id = live.replica().match();
        if (picturedId.isPresent() && picturedId.getAsLong() == id) {
            return true;
        }
        MatchSetup setup = live.replica().lockstep().simulation().setup();
        boolean looksAlike = pictured != null
                && pictured.rules().equals(setup.rules())
                && pictured.level().equals(setup.level());
        if (picture.waits() && !looksAlike) {
            pictured = null;
            lastView = null;
            live.view().awaitPicture();
            if (!picture.open()) {
                return false;
            }
        }
        pictured = setup;
        picturedId = OptionalLong.of(id);
        tellOfPicture(id);
        return true;
    }

    private void report(int outageSeconds, int slot) {
        status.slot = slot;
        status.phase = outageSeconds == 0 ? Status.Phase.PLAYING : Status.Phase.RECONNECTING;
        if (outageSeconds == 0) {
            status.note = "";
        } else if (outageSeconds != notedOutage) {
            int left = Timing.HOLD_SECONDS - outageSeconds;
            status.note = left > 0
                    ? "Connection lost. Reconnecting; your place is held for " + left + " s"
                    : "Connection lost. Still trying; you will join as a new player";
        }
        notedOutage = outageSeconds;
    }

    private void warn(String text) {
        LOG.warn("{}", text);
        bus.emit(Topics.SESSION_CHAT, ChatLine.warning(text));
    }
}
