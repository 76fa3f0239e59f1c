package sirocco.app.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.MatchFlags;
import sirocco.app.film.FilmCommand;
import sirocco.app.system.FirstThread;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.render.display.WindowSystem;

/** The commands that run a client. Each turns its flags into the first request of a session. */
public final class Commands {
    private static final Logger LOG = LoggerFactory.getLogger(Commands.class);

    private Commands() {}

    /** Every command of the game, in the order of its help. */
    public static List<Callable<Integer>> of(Launch launch) {
        return List.of(
                new Menu(launch),
                new Play(launch),
                new Host(launch),
                new Join(launch),
                new ServerCommand(launch),
                new AdminCli(),
                new Watch(launch),
                new Demo(launch),
                new Film(launch),
                new DoctorCommand(launch));
    }

    private abstract static class Client implements Callable<Integer> {
        @Mixin
        RunFlags run = new RunFlags();

        @Mixin
        WindowFlags window = new WindowFlags();

        private final Launch launch;

        Client(Launch launch) {
            this.launch = launch;
        }

        ClientRun client(@Nullable Path data, @Nullable String name) {
            return new ClientRun(launch, run, window, data, name);
        }
    }

    /** A client on the LAN, whose player may be a script. */
    private abstract static class LanClient extends Client {
        @Mixin
        NameFlag player = new NameFlag();

        @Option(names = "--headless", description = "No window or sound: a script plays.")
        boolean headless;

        @Option(
                names = "--hand-over",
                description =
                        "When --seconds or SIGTERM ends a host's game, a guest takes it over. A headless guest may become the host only with this.")
        boolean handOver;

        @Spec
        private @Nullable CommandSpec spec;

        LanClient(Launch launch) {
            super(launch);
        }

        int play(@Nullable Path data, Function<Profile, Request> first) throws InterruptedException {
            ClientRun client = client(data, player.name());
            client.handOver(handOver);
            if (headless && window.screenshot != null) {
                throw new ParameterException(
                        Objects.requireNonNull(spec).commandLine(),
                        "--headless draws nothing for --screenshot to save. Leave out one of the two.");
            }
            return headless ? client.headless(first) : client.inWindow(first);
        }
    }

    @Command(name = "menu", description = "Opens the main menu. With no display it runs the demo.")
    private static final class Menu extends Client {
        Menu(Launch launch) {
            super(launch);
        }

        @Override
        public Integer call() throws InterruptedException {
            if (WindowSystem.present()) {
                return client(null, null).inWindow(player -> null);
            }
            LOG.info("There is no display, so here is the demo, drawn offscreen.");
            return client(null, null).demo(MatchFlags.forPeople().options());
        }
    }

    @Command(name = "play", description = "Starts a match against bots.")
    static final class Play extends Client {
        @Mixin
        MatchFlags match = MatchFlags.forPeople();

        @Mixin
        NameFlag player = new NameFlag();

        @Mixin
        WatchFlag watch = new WatchFlag();

        Play(Launch launch) {
            super(launch);
        }

        @Override
        public Integer call() throws InterruptedException {
            ClientRun client = client(match.data(), player.name());
            watch.files(match).ifPresent(client::watch);
            return client.inWindow(this::request);
        }

        Request.Play request(Profile profile) {
            return new Request.Play(match.options(), profile);
        }
    }

    @Command(name = "host", description = "Starts a match that is open to the LAN.")
    static final class Host extends LanClient {
        @Mixin
        MatchFlags match = MatchFlags.forPeople();

        @Mixin
        HostingFlags hosting = new HostingFlags();

        @Mixin
        RoomFlags room = new RoomFlags();

        @Option(names = "--lobby", description = "Gather in a lobby first. Default: start at once.")
        boolean lobby;

        Host(Launch launch) {
            super(launch);
        }

        @Override
        public Integer call() throws InterruptedException {
            return play(match.data(), this::request);
        }

        Request.Host request(Profile profile) {
            MatchOptions options = match.options();
            RoomRules rules = room.rules(List.of(options));
            return new Request.Host(
                    options,
                    profile,
                    hosting.hosting(profile.name() + "'s game"),
                    lobby ? rules.withOpening(RoomRules.Opening.LOBBY) : rules);
        }
    }

    @Command(name = "join", description = "Joins a match.")
    private static final class Join extends LanClient {
        @Parameters(
                arity = "0..1",
                paramLabel = "HOST[:PORT]",
                description = "Default: the game that is found on the LAN.")
        String address = "";

        @Mixin
        PasswordFlags password = new PasswordFlags();

        @Option(
                names = "--match",
                paramLabel = "N",
                converter = FlagConverters.Positive.class,
                description = "Which of the server's matches, from 1.")
        int match = Request.Join.ANY_MATCH;

        @Option(names = "--spectate", description = "Watch instead of playing.")
        boolean spectate;

        Join(Launch launch) {
            super(launch);
        }

        @Override
        public Integer call() throws InterruptedException {
            String secret = password.read(System.getenv());
            return play(null, profile -> new Request.Join(address, secret, match, spectate, profile));
        }
    }

    private static final class Film extends FilmCommand {
        private final Launch launch;

        Film(Launch launch) {
            this.launch = launch;
        }

        @Override
        public Integer call() throws InterruptedException {
            return FirstThread.mustRelaunch() ? launch.relaunchOnFirstThread() : super.call();
        }
    }

    @Command(name = "replay", description = "Watches a replay.")
    private static final class Watch extends Client {
        @Parameters(paramLabel = "FILE", description = "The replay.")
        Path file = Path.of("");

        @Option(
                names = "--at",
                paramLabel = "TICK",
                converter = FlagConverters.Natural.class,
                description = "Start at this tick.")
        int tick;

        Watch(Launch launch) {
            super(launch);
        }

        @Override
        public Integer call() throws InterruptedException {
            return client(null, null).inWindow(player -> new Request.Watch(file, tick));
        }
    }

    @Command(
            name = "demo",
            description =
                    "Bots play and the camera follows one; offscreen where there is no display. Prints the scoreboard and saves a screenshot.")
    private static final class Demo extends Client {
        @Mixin
        MatchFlags match = MatchFlags.forPeople();

        Demo(Launch launch) {
            super(launch);
        }

        @Override
        public Integer call() throws InterruptedException {
            return client(match.data(), null).demo(match.options());
        }
    }
}
