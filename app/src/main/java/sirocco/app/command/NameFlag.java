package sirocco.app.command;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sirocco.core.config.Config;

/** The flag of the commands in which somebody plays. */
final class NameFlag {
    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "The player's name, up to " + Config.MAX_NAME_LENGTH + " letters.")
    @Nullable
    String name;
}
