package sirocco.app.command;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import sirocco.app.cli.Cli;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.MatchFlags;
import sirocco.app.config.ConfigForm;
import sirocco.app.config.ServerConfig;
import sirocco.core.session.MatchOptions;

/** The flags of {@code server}, which are also the keys of its config file. */
public final class ServerFlags {
    public static final ConfigForm FILE = new ConfigForm(() -> new ServerFlags().parser());

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "JSON, with any of these flags as keys, and a rotation of matches. A flag beats the file.")
    private @Nullable Path config;

    @Option(names = "--check", description = "Load every match, print the settings and the rotation, and end.")
    boolean check;

    @Mixin
    RunFlags run = new RunFlags();

    @Mixin
    MatchFlags match = MatchFlags.forPeople();

    @Mixin
    HostingFlags hosting = new HostingFlags();

    @Mixin
    RoomFlags room = new RoomFlags();

    @Option(
            names = "--matches",
            paramLabel = "N",
            converter = Matches.class,
            description = "Matches behind the one port. Default: 1.")
    int matches = 1;

    @Option(
            names = "--metrics-port",
            paramLabel = "P",
            converter = FlagConverters.Port.class,
            description = "Serve /metrics for Prometheus, and /healthz, on this TCP port.")
    @Nullable
    Integer metricsPort;

    @Option(names = "--drain", description = "On SIGTERM, take no more players and let the matches finish.")
    boolean drain;

    @Option(names = "--console", description = "Read admin's commands from standard input.")
    boolean console;

    @Option(
            names = "--replay-cap",
            paramLabel = "SIZE",
            converter = FlagConverters.Bytes.class,
            description = "The most that replays may take, such as 5GB. Default: what the folder says, or 1GB.")
    private @Nullable Long replayCap;

    @Option(names = "--no-replays", description = "Record nothing.")
    boolean noReplays;

    static final class Matches extends FlagConverters.Whole {
        Matches() {
            super(1, 250);
        }
    }

    /** The flags with the file's laid under them, and the matches that both come to. */
    record Settled(ServerFlags flags, List<MatchOptions> rotation) {}

    ServerFlags() {}

    OptionalLong replayCap() {
        return replayCap == null ? OptionalLong.empty() : OptionalLong.of(replayCap);
    }

    /** @param typed the command that filled these flags */
    Settled settle(CommandLine typed, Map<String, String> environment) {
        if (config == null) {
            return new Settled(this, match.rotation());
        }
        ParseResult given = typed.getParseResult();
        Set<String> overridden = new HashSet<>();
        given.matchedOptions().forEach(flag -> overridden.add(flag.longestName()));
        if (!Collections.disjoint(overridden, PasswordFlags.NAMES)
                || !environment.getOrDefault(PasswordFlags.VARIABLE, "").isEmpty()) {
            overridden.addAll(PasswordFlags.NAMES);
        }
        List<String> own = given.originalArgs().stream()
                .dropWhile(word -> !word.startsWith("-"))
                .toList();
        Function<List<String>, ServerFlags> parse = fromFile -> {
            ServerFlags flags = new ServerFlags();
            flags.parser()
                    .setCommandName(typed.getCommandSpec().qualifiedName())
                    .setOut(typed.getOut())
                    .parseArgs(Stream.concat(fromFile.stream(), own.stream()).toArray(String[]::new));
            return flags;
        };
        ServerConfig file = FILE.read(config);
        ServerFlags top = parse.apply(file.flags(overridden));
        List<List<MatchOptions>> rotation = file.matches(overridden, parse.andThen(flags -> flags.matchesUnder(top)));
        return new Settled(top, rotation.stream().flatMap(List::stream).toList());
    }

    /** The server loads the top's data once, and any other for each match. */
    private List<MatchOptions> matchesUnder(ServerFlags top) {
        Path data = Objects.equals(match.data(), top.match.data()) ? null : match.data();
        return match.rotation().stream()
                .map(one -> new MatchOptions(one.seed(), one.rules(), one.bots(), one.map(), data))
                .toList();
    }

    private CommandLine parser() {
        return Cli.withOurValues(new CommandLine(this));
    }
}
