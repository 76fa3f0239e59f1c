package sirocco.app.command;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Option;
import sirocco.core.config.Config;
import sirocco.net.wire.PlainText;

/** The flag of the commands in which somebody plays. */
final class NameFlag {
    private static final Logger LOG = LoggerFactory.getLogger(NameFlag.class);

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "The player's name, up to " + Config.MAX_NAME_LENGTH + " letters.")
    private String typed = "";

    /** The name as others will see it, or null for the one in the settings. */
    @Nullable
    String name() {
        String name = PlainText.clean(typed, Config.MAX_NAME_LENGTH);
        if (!name.isEmpty() && !name.equals(typed.strip())) {
            LOG.warn("A name is one line of up to {} letters. Playing as {}.", Config.MAX_NAME_LENGTH, name);
        }
        return name.isEmpty() ? null : name;
    }
}
