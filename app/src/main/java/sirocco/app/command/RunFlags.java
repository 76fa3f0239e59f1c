package sirocco.app.command;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.Output;
import sirocco.app.system.Home;
import sirocco.core.config.Config;

/** The flags that every command of the game has. */
final class RunFlags {
    @Option(
            names = "--home",
            paramLabel = "DIR",
            description =
                    "Holds settings, replays, screenshots, logs and the cache. Default: the system's usual place.")
    private @Nullable Path home;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = FlagConverters.Seconds.class,
            description = "End cleanly after N seconds of play.")
    private int ticks;

    @Mixin
    Output output = new Output();

    Home home() {
        return home == null ? Home.usual() : new Home(home);
    }

    Optional<Duration> length() {
        return ticks == 0
                ? Optional.empty()
                : Optional.of(Duration.ofSeconds(ticks).dividedBy(Config.TICK_RATE));
    }
}
