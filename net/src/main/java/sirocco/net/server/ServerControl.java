package sirocco.net.server;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import sirocco.core.io.UserError;
import sirocco.core.match.Mode;
import sirocco.core.session.ChatLine;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.net.admin.AdminCommand;
import sirocco.net.admin.Ban;
import sirocco.net.admin.RoomReport;
import sirocco.net.match.MatchResources;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.Refusals;
import sirocco.net.protocol.Timing;
import sirocco.net.stats.ServerStats;

/**
 * What an administrator can do to a running server. Each call waits for the rooms' threads, and so must come from another. {@code match} is a
 * room's number or {@link AdminCommand#EVERY_MATCH}, and whatever cannot be done is a {@link UserError}.
 */
public final class ServerControl {
    private static final Duration ANSWER_TIME = Duration.ofSeconds(5);
    private static final Duration LOADING_TIME = Duration.ofMinutes(2);

    private final Server server;

    public ServerControl(Server server) {
        this.server = server;
    }

    public ServerStats figures() {
        return server.figures();
    }

    public List<RoomReport> report(int match) {
        return joinAll(rooms(match).stream()
                .map(room -> ask(room, RoomReports::of).exceptionally(failure -> stuckIfSilent(room, failure)))
                .toList());
    }

    public void say(int match, ChatLine line) {
        joinAll(rooms(match).stream()
                .map(room -> tell(room, it -> it.people().tell(member -> true, new Message.Chat(line))))
                .toList());
    }

    public void kick(int match, String name) {
        join(tell(room(match), room -> room.moderation().kick(member(room, name), Refusals.KICKED, "was kicked")));
    }

    public Ban ban(int match, String name) {
        return join(ask(room(match), room -> room.moderation().ban(member(room, name))));
    }

    public void mute(int match, String name, boolean silent) {
        join(tell(room(match), room -> room.moderation().mute(member(room, name), silent)));
    }

    public List<Ban> bans() {
        return server.houseRules().bans();
    }

    public void changeBans(UnaryOperator<List<Ban>> change) {
        server.admission().change(rules -> rules.withBans(change.apply(rules.bans())));
    }

    /** Returns once the new match has begun. If it cannot be played in one of the rooms, none changes. */
    public void playMap(int match, String map) {
        play(match, options -> options.withMap(map));
    }

    /** The same for a mode. */
    public void playMode(int match, Mode mode) {
        play(match, options -> {
            MatchResources resources = load(options);
            return options.withRules(options.rules().switchedTo(mode, resources.content()));
        });
    }

    public void restart(int match) {
        List<Room> rooms =
                rooms(match).stream().filter(room -> room.match() != null).toList();
        if (rooms.isEmpty()) {
            throw new UserError("No match is running. One starts when somebody joins.");
        }
        replaceMatches(rooms, room -> room.flow().carryOut(new Request.Restart()));
    }

    private void play(int match, UnaryOperator<MatchOptions> change) {
        List<Room> rooms = rooms(match);
        Map<MatchOptions, MatchOptions> changed = new HashMap<>();
        Map<Room, MatchOptions> wishes = new HashMap<>();
        for (Room room : rooms) {
            wishes.put(room, changed.computeIfAbsent(room.options(), change.andThen(this::checked)));
        }
        replaceMatches(rooms, room -> room.playNow(Objects.requireNonNull(wishes.get(room))));
    }

    private MatchOptions checked(MatchOptions options) {
        load(options).checkPlayable(options.rules().mode());
        return options;
    }

    private MatchResources load(MatchOptions options) {
        return join(server.loader().load(options)).resources;
    }

    private void replaceMatches(List<Room> rooms, Consumer<Room> order) {
        if (server.draining()) {
            throw new UserError("The server is draining, and starts no more matches.");
        }
        List<Optional<RunningMatch>> before = joinAll(rooms.stream()
                .map(room -> ask(room, it -> {
                    order.accept(it);
                    return Optional.ofNullable(it.match());
                }))
                .toList());
        long deadline = System.nanoTime() + LOADING_TIME.toNanos();
        for (int i = 0; i < rooms.size(); i++) {
            RunningMatch old = before.get(i).orElse(null);
            // Asking also keeps a room with no match awake until it has loaded.
            while (!join(ask(rooms.get(i), room -> room.match() == null ? room.nextIsReady() : room.match() != old))) {
                if (System.nanoTime() > deadline) {
                    throw new UserError("The new match has not begun yet. See the server's log.");
                }
                LockSupport.parkNanos(Timing.nanos(1));
            }
        }
    }

    private List<Room> rooms(int match) {
        return match == AdminCommand.EVERY_MATCH ? server.rooms() : List.of(room(match));
    }

    private Room room(int match) {
        int rooms = server.rooms().size();
        if (match < 1 || match > rooms) {
            throw new UserError("The server has no match " + match + ". Pick one from 1 to " + rooms + ".");
        }
        return server.rooms().get(match - 1);
    }

    private static Member member(Room room, String name) {
        return room.people()
                .find(member -> member.name.equals(name))
                .orElseThrow(() -> new UserError(name + " has left. Ban the address that the log shows, if need be."));
    }

    /** A question whose time is up before the room gets to it is never asked. */
    private static <T> CompletableFuture<T> ask(Room room, Function<Room, T> question) {
        return CompletableFuture.supplyAsync(() -> question.apply(room), room::submit)
                .orTimeout(ANSWER_TIME.toMillis(), TimeUnit.MILLISECONDS);
    }

    private static CompletableFuture<Room> tell(Room room, Consumer<Room> order) {
        return ask(room, it -> {
            order.accept(it);
            return it;
        });
    }

    private static RoomReport stuckIfSilent(Room room, Throwable failure) {
        if (failure instanceof TimeoutException) {
            return RoomReports.ofStuck(room);
        }
        throw new CompletionException(failure);
    }

    private static <T> List<T> joinAll(List<CompletableFuture<T>> answers) {
        return answers.stream().map(ServerControl::join).toList();
    }

    private static <T> T join(CompletableFuture<T> answer) {
        try {
            return answer.join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof TimeoutException) {
                throw new UserError("A match did not answer in time. See 'status', and the server's log.", failure);
            }
            throw failure.getCause() instanceof UserError mistake ? mistake : failure;
        }
    }
}
