package sirocco.app.command;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.cli.FlagConverters;
import sirocco.core.session.Hosting;

/** The flags of the commands that listen for players. */
final class HostingFlags {
    @Option(
            names = "--port",
            paramLabel = "P",
            converter = FlagConverters.Port.class,
            description = "The UDP port; 0 is any free one. Default: ${DEFAULT-VALUE}.")
    private int port = Hosting.DEFAULT_PORT;

    @Option(names = "--bind", paramLabel = "ADDR", description = "The address to listen on. Default: every interface.")
    String bind = "";

    @Option(names = "--server-name", paramLabel = "TEXT", description = "The name in the LAN list.")
    private @Nullable String serverName;

    @Mixin
    private PasswordFlags password = new PasswordFlags();

    @Option(
            names = "--seats-per-address",
            paramLabel = "N",
            converter = FlagConverters.Natural.class,
            description = "The most people who may play or watch from one address. Default: 0, which is any number.")
    private int seatsPerAddress;

    Hosting hosting(String defaultName) {
        return new Hosting(
                Objects.requireNonNullElse(serverName, defaultName),
                bind,
                port,
                password.read(System.getenv()),
                seatsPerAddress);
    }
}
