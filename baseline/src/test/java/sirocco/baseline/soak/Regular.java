package sirocco.baseline.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sirocco.core.input.Loadout;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.transport.SimulatedLan;
import sirocco.net.transport.SimulatedLan.Conditions;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;
import sirocco.tools.bench.MouseHand;

/** A person who comes to a server again and again, and to whom everything happens that can happen on a LAN. */
final class Regular {
    /** What befalls them next. */
    enum Event {
        JOIN,
        WATCH,
        LEAVE,
        CRASH,
        OUTAGE,
        NEW_ADDRESS,
        NEW_LINK
    }

    private static final int FRAMES_PER_SECOND = 15;
    private static final List<Conditions> LINKS =
            List.of(new Conditions(4, 1, 0, 0), new Conditions(20, 8, 0.05f, 0.01f), Conditions.ROUGH);
    private static final List<Event> WHILE_IN = List.of(
            Event.LEAVE, Event.CRASH, Event.OUTAGE, Event.OUTAGE, Event.NEW_ADDRESS, Event.NEW_LINK, Event.NEW_LINK);

    /** However bad their link, they see a new tick within so many seconds of being there and plugged in. */
    private static final int PATIENCE_SECONDS = 30;

    private final LanParty party;
    private final MatchResources arena;
    private final String address;
    private final String name;
    private final Path home;
    private final Xoshiro random;
    private final Map<Event, Integer> events;
    private final SimulatedLan.Computer computer;
    private BenchClient game;
    private Summary lastSeen;
    private long nextEventAt;
    private long pluggedAt;
    private long progressAt;

    /** @param events counts what befell them */
    Regular(LanParty party, MatchResources arena, String address, Path home, long seed, Map<Event, Integer> events) {
        this.party = party;
        this.arena = arena;
        this.address = address;
        this.name = home.getFileName().toString();
        this.home = home;
        this.random = new Xoshiro(seed);
        this.events = events;
        this.computer = party.lan.attach(LINKS.get(0));
    }

    /** Lives through a second, and gives their confirmed state if it is new. */
    Optional<Summary> live(long second) {
        Optional<Summary> seen = game == null ? Optional.empty() : look(second);
        computer.plug(second >= pluggedAt);
        if (second >= nextEventAt && second >= pluggedAt) {
            Event arrival = random.nextInt(0, 5) == 0 ? Event.WATCH : Event.JOIN;
            undergo(game == null ? arrival : WHILE_IN.get(random.nextInt(0, WHILE_IN.size() - 1)), second);
        }
        return seen;
    }

    private Optional<Summary> look(long second) {
        assertThat(game.status.ending)
                .as("How %s's game ended at %d s", name, second)
                .isNull();
        assertThat(game.status.graph.desyncs)
                .as("%s's desyncs at %d s", name, second)
                .isZero();
        Optional<Summary> seen = game.net
                .summary()
                .filter(now -> now.ticks() > 0 && (lastSeen == null || now.hash() != lastSeen.hash()));
        if (seen.isPresent()) {
            lastSeen = seen.get();
            progressAt = second;
        }
        assertThat(second - Math.max(progressAt, pluggedAt))
                .as("The seconds for which %s has stood still at %d s", name, second)
                .isLessThan(PATIENCE_SECONDS);
        return seen;
    }

    private void undergo(Event event, long second) {
        events.merge(event, 1, Integer::sum);
        nextEventAt = second + random.nextInt(15, 120);
        switch (event) {
            case JOIN, WATCH -> {
                progressAt = second;
                game = party.seat(arena, computer, FRAMES_PER_SECOND, home)
                        .playedBy(new MouseHand(second))
                        .ask(new Request.Join(
                                address,
                                "",
                                Request.Join.ANY_MATCH,
                                event == Event.WATCH,
                                new Profile(name, Loadout.DEFAULT)));
            }
            case LEAVE -> {
                quit();
                nextEventAt = second + random.nextInt(60, 1500);
            }
            case CRASH -> {
                // No goodbye gets out. They are back while their seat is held, or after it has been given up.
                computer.plug(false);
                quit();
            }
            case OUTAGE -> pluggedAt = second + random.nextInt(2, 30);
            case NEW_ADDRESS -> computer.changeAddress();
            case NEW_LINK -> computer.conditions(LINKS.get(random.nextInt(0, LINKS.size() - 1)));
        }
    }

    /** Leaves if they are in, and comes back with their next event. */
    void stepOut() {
        if (game != null) {
            quit();
        }
    }

    private void quit() {
        party.leave(game);
        game = null;
    }
}
