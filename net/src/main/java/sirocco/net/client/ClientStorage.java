package sirocco.net.client;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sirocco.net.replay.ReplayFolder;

/**
 * Where a client keeps what outlasts a match.
 *
 * @param replays null if it records nothing, as when its own server does
 * @param logs the folder for desync reports, or null
 */
public record ClientStorage(
        @Nullable ReplayFolder replays, @Nullable Path logs) {}
