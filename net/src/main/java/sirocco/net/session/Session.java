package sirocco.net.session;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sirocco.core.loop.Time;
import sirocco.core.query.BotPlans;
import sirocco.core.session.Ending;
import sirocco.core.session.Request;
import sirocco.net.match.Summary;

/** One stretch of playing or watching. */
interface Session extends AutoCloseable {
    /** Works on getting in while nothing is shown, and returns whether it is in. */
    default boolean connect() {
        return true;
    }

    /** Runs a frame, and keeps the status up to date. */
    void update(Time time);

    /** Acts on a request, if it applies here. */
    void handle(Request request);

    /** Why it cannot go on, or null while it can. */
    @Nullable
    Ending ending();

    Optional<Summary> summary();

    Optional<Path> replay();

    /** Copies what the bots are doing, where they run in this program. */
    default void readPlans(BotPlans into) {}

    @Override
    void close();
}
