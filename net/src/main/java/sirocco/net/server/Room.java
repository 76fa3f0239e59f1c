package sirocco.net.server;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.input.Command;
import sirocco.core.io.UserError;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.RoomRules;
import sirocco.core.state.MatchField;
import sirocco.net.lobby.MatchOpening;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.Refusals;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Takeover;
import sirocco.net.protocol.Timing;
import sirocco.net.replay.ReplayWriter;
import sirocco.net.rotation.LoadedMatch;
import sirocco.net.rotation.Rotation;
import sirocco.net.sealing.Seeds;
import sirocco.net.sealing.TickSealer;
import sirocco.net.transport.Inbox;

/**
 * A place on a server where one match follows another. Any thread may step it, but only one at a time, and whatever
 * goes wrong inside stays inside.
 */
final class Room {
    private static final Logger LOG = LoggerFactory.getLogger(Room.class);

    /** After a match broke, the room rests this long, so that a fault on every first tick cannot fill the disk. */
    private static final long REST_NANOS = 5 * Timing.SECOND;

    private final Server server;
    private final int number;
    private final Seeds seeds;
    private final Rotation rotation;
    private final RoomMembers people;
    private final SeatLimit seats;
    private final Moderation moderation;
    private final RoomFlow flow;
    private final SuccessionFeed succession;
    private final InputValidator validator;
    private final Inbox<Connection> inbox = new Inbox<>();
    private final Arrivals arrivals;
    private final Queue<Runnable> errands = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean stepping = new AtomicBoolean();
    private long matchId = SecretKey.randomWord();
    private long order;
    private int turns;

    /** The match that the last host left, until it runs here. */
    private Message.@Nullable Start inherited;

    private long restUntil = Long.MIN_VALUE;
    private boolean warnedOfDisk;

    /** Those of the running match, or between matches of the next. */
    private volatile MatchOptions options;

    private volatile String mapName = "";
    private volatile String modeName = "";
    private volatile @Nullable RunningMatch match;
    private volatile int bots;
    private volatile long steppedAt;

    Room(Server server, int number) {
        this.server = server;
        this.number = number;
        this.rotation = new Rotation(server.loader(), server.rotation(), number - 1, this::warn);
        this.options = rotation.options();
        this.seeds = new Seeds(server.rotation().get(0).seed(), number);
        this.people = new RoomMembers(number, this::unseat, server::houseRules);
        this.moderation = new Moderation(server, people);
        this.flow = new RoomFlow(server, this, people, rotation);
        this.succession = new SuccessionFeed(server, this);
        this.validator = new InputValidator(this, people, new MemberRequests(server, this, people));
        this.seats = new SeatLimit(people);
        this.arrivals = new Arrivals(people, seats, flow);
    }

    int number() {
        return number;
    }

    Moderation moderation() {
        return moderation;
    }

    /** Has the room's thread do something before its next tick. Any thread may call it. */
    void submit(Runnable errand) {
        errands.add(errand);
        server.admission().wake();
    }

    Inbox<Connection> inbox() {
        return inbox;
    }

    RoomMembers people() {
        return people;
    }

    @Nullable
    RunningMatch match() {
        return match;
    }

    RoomFlow flow() {
        return flow;
    }

    SuccessionFeed succession() {
        return succession;
    }

    /** How often a match has opened or ended here. */
    int turns() {
        return turns;
    }

    MatchOptions options() {
        return options;
    }

    /** Only the room's thread may ask. */
    boolean nextIsReady() {
        return rotation.isReady();
    }

    MatchRules rules() {
        return options.rules();
    }

    /** The map of the running match, or between matches of the next once that is loaded. */
    String mapName() {
        return mapName;
    }

    /** The same for the mode. */
    String modeName() {
        return modeName;
    }

    int bots() {
        return match == null ? 0 : bots;
    }

    /** How many may play in the running match, or might in the last. */
    int seats() {
        return seats.count();
    }

    long steppedAt() {
        return steppedAt;
    }

    /** Those who play here, and those who are about to come in. */
    int expected() {
        return people.players() + arrivals.waiting();
    }

    /** Whether there is anything to step. */
    boolean awake() {
        return match != null || arrivals.waiting() > 0 || !errands.isEmpty() || wantsMatch() || mapName.isEmpty();
    }

    void expect(Connection connection) {
        arrivals.add(connection);
    }

    /** Ends the running match for this one, which replaces a list of one for good and comes ahead of a longer list. */
    void playNow(MatchOptions wish) {
        rotation.playNext(wish, false);
        rotation.restart();
    }

    /** Goes on where another host's room stood. It comes before the first step. */
    void takeOver(Takeover takeover) {
        inherited = takeover.match();
        rotation.playFirst(takeover.held());
        flow.follow(takeover.safeLobby());
        succession.goOnFrom(takeover.succession());
        InheritedSeats.fill(this, takeover, server::now);
    }

    /** Takes what has arrived, runs a tick if one is due, and sends. It returns whether another is due already. */
    boolean step() {
        if (!stepping.compareAndSet(false, true)) {
            return false;
        }
        long began = server.now();
        try {
            return work(began);
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError failure) {
            fail(failure);
            return false;
        } finally {
            steppedAt = server.now();
            server.load().countWork(steppedAt - began);
            stepping.set(false);
        }
    }

    /** Ends the match and sends everyone away, unless a thread is stuck in here. */
    void close(Ending ending) {
        if (stepping.compareAndSet(false, true)) {
            endMatch();
            people.dismissAll(ending);
            arrivals.dismissAll(ending);
        }
    }

    private boolean work(long now) {
        arrivals.admitAll(match, now);
        inbox.drain(validator);
        if (inherited != null) {
            // Orders wait until the inherited match runs, since one could put another in its place.
            openMatch(loadNext(now));
            people.attend(now);
            return match != null;
        }
        for (Runnable errand = errands.poll(); errand != null; errand = errands.poll()) {
            errand.run();
        }
        LoadedMatch next = loadNext(now);
        RunningMatch running = match;
        if (running != null && flow.callsBack()) {
            endMatch();
        } else if (running != null && running.due(now)) {
            flow.beforeTick(running);
            running.tick(now);
            afterTick(running);
        }
        if (match == null) {
            // The tick may have changed what comes next.
            next = rotation.isReady() ? next : null;
            openMatch(next);
        }
        if (server.hasSuccessors()) {
            succession.publish(rotation.options().map(), now);
        }
        flow.publish(rotation.isReady() ? next : null);
        running = match;
        if (running != null) {
            running.serve(server.now());
        }
        people.attend(now);
        return running != null && running.due(server.now());
    }

    /** Keeps the next match loading, and returns it once it is ready. */
    private @Nullable LoadedMatch loadNext(long now) {
        try {
            return now < restUntil ? null : rotation.poll();
        } catch (UserError failure) {
            server.failedToLoad(number, failure);
            people.dismissAll(new Ending(Ending.Reason.BAD_DATA, "The host's map or data cannot be loaded."));
            restUntil = now + REST_NANOS;
            return null;
        }
    }

    private void unseat(Member member) {
        flow.left(member);
        RunningMatch running = match;
        if (running != null && member.plays()) {
            running.sealer().seating().unseat(member.id);
        }
    }

    private void afterTick(RunningMatch running) {
        TickSealer sealer = running.sealer();
        bots = sealer.seating().bots();
        server.botPlans().offer(sealer.lockstep().simulation());
        ReplayWriter recorder = sealer.recorder();
        UserError diskFailure = recorder == null ? null : recorder.failure();
        if (diskFailure != null) {
            warnOfDisk(diskFailure);
        }
        flow.votes().afterTick(running);
        boolean endless = rules().scoreLimit() == 0 && rules().timeLimitTicks() == 0;
        boolean deserted = people.members().isEmpty() && (!playsAlone() || (server.draining() && endless));
        if (rotation.restartIsDue()) {
            String why = flow.votes().movingOn() ? "The players voted for another map" : "The host started a new match";
            people.tell(member -> !(member.host && flow.restarting()), new Message.Chat(ChatLine.notice(why)));
        }
        boolean finished =
                sealer.state().match.is(MatchField.FINISHED) && !flow.votes().keepsOpen(running.sealed());
        boolean waitsInVain = server.draining() && MatchOpening.waits(sealer.state());
        if (rotation.restartIsDue() || deserted || finished || waitsInVain) {
            endMatch();
        }
    }

    /** A room that waits for people has no use for a match without any. */
    private boolean playsAlone() {
        return server.playsAlone(options) && flow.rules().waitFor() == 0;
    }

    private boolean wantsMatch() {
        return people.players() + people.spectators() > 0 || (playsAlone() && !server.draining());
    }

    private void openMatch(@Nullable LoadedMatch next) {
        options = rotation.options();
        if (server.draining()) {
            people.dismissAll(Refusals.CLOSING);
        }
        if (next == null) {
            return;
        }
        mapName = next.resources.mapName();
        modeName = options.rules().mode().in(next.resources.content()).name();
        // People who are here already get their next match whatever the load: it only takes the place of their last.
        if (!wantsMatch() || flow.holdsBack() || (people.members().isEmpty() && !server.mayStartMatch())) {
            return;
        }
        Message.Start resumed = inherited;
        inherited = null;
        if (resumed != null) {
            seeds.goOnFrom(resumed.seed());
        }
        MatchSetup setup = next.resources.setup(flow.restarting() ? seeds.again() : seeds.next(), options.rules());
        rotation.advance();
        flow.opened();
        seats.fitTo(setup.mode());
        warnedOfDisk = false;
        TickSealer sealer = new TickSealer(next.resources, setup, options, () -> server.record(next.resources, setup));
        RunningMatch opened = resumed == null ? begin(next, sealer) : resume(next, sealer, resumed);
        turns++;
        order = server.results().begin(number, setup);
        match = opened;
    }

    private RunningMatch begin(LoadedMatch loaded, TickSealer sealer) {
        RunningMatch opened = new RunningMatch(server, ++matchId, loaded, sealer, people, server.now());
        people.members().forEach(opened::enter);
        return opened;
    }

    /** Later matches get the next epochs, but ids that no other host of this game gives. */
    private RunningMatch resume(LoadedMatch loaded, TickSealer sealer, Message.Start start) {
        sealer.lockstep().restore(start.checkpoint());
        matchId += start.epoch() - Message.Start.epochOf(matchId);
        RunningMatch opened = new RunningMatch(server, start.match(), loaded, sealer, people, server.now());
        opened.resume();
        return opened;
    }

    private void warnOfDisk(UserError failure) {
        if (!warnedOfDisk) {
            warnedOfDisk = true;
            warn("The match goes on without its replay. " + failure.getMessage());
        }
    }

    /** Tells the log and the host. */
    private void warn(String text) {
        LOG.warn("Match {}: {}", number, text);
        people.tell(member -> member.host, new Message.Chat(ChatLine.warning(text)));
    }

    private void endMatch() {
        RunningMatch running = match;
        if (running == null) {
            return;
        }
        TickSealer sealer = running.sealer();
        boolean chosen = flow.rules().opening() == RoomRules.Opening.LOBBY;
        for (Member member : people.members()) {
            member.team = member.plays() ? sealer.seating().nextTeam(member.id, chosen) : Command.Join.ANY_TEAM;
        }
        running.finish(server.now());
        server.results().end(number, order, sealer);
        match = null;
        turns++;
        if (flow.inLobby()) {
            seats.lift();
        }
        flow.ended();
    }

    private void fail(Throwable failure) {
        RunningMatch running = match;
        ReplayWriter recorder = running == null ? null : running.sealer().recorder();
        LOG.error(
                "Match {} broke on tick {} and was ended. {}",
                number,
                running == null ? 0 : running.sealed(),
                recorder == null ? "It has no replay." : "Its replay is " + recorder.path(),
                failure);
        server.counters().failed.increment();
        people.dismissAll(Refusals.MATCH_FAILED);
        restUntil = server.now() + REST_NANOS;
        if (running != null) {
            match = null;
            server.results().end(number, order, running.sealer());
            flow.ended();
            running.sealer().abandon();
        }
    }
}
