package sirocco.app.command;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.system.Termination;
import sirocco.core.loop.Clock;
import sirocco.core.session.Ending;
import sirocco.core.session.MatchReport;
import sirocco.core.session.Status;

/** Decides, frame by frame, whether a client's run goes on, and whether it has failed. */
final class RunEnd {
    private static final Logger LOG = LoggerFactory.getLogger(RunEnd.class);

    private final Clock clock;
    private final long lengthNanos;
    private final Termination termination;
    private boolean played;
    private long playingSince;
    private @Nullable String error;

    RunEnd(Clock clock, Optional<Duration> length, Termination termination) {
        this.clock = clock;
        this.lengthNanos = length.map(Duration::toNanos).orElse(Long.MAX_VALUE);
        this.termination = termination;
    }

    /** A player at a window who loses a match goes back to the menu. One who never got in, or a script, gets an exit status. */
    boolean goesOn(Status status, boolean hasMenu) {
        Ending ending = status.ending;
        if (ending != null && !(hasMenu && played && lengthNanos == Long.MAX_VALUE)) {
            boolean orderly = ending.reason() == Ending.Reason.HOST_QUIT || ending.reason() == Ending.Reason.CLOSING;
            if (played && orderly) {
                LOG.info("{}", ending.message());
            } else {
                error = ending.message();
            }
            return false;
        }
        boolean inLobby = status.phase == Status.Phase.LOBBY;
        if (!played && (inLobby || status.phase == Status.Phase.PLAYING)) {
            played = true;
            playingSince = clock.nanos();
            LOG.info(inLobby ? "In the lobby" : "In the match");
        }
        return !byScript();
    }

    /** Whether {@code --seconds} or a signal ends the run, and not a person. */
    boolean byScript() {
        return termination.requested() || endsWithin(Duration.ZERO);
    }

    static void note(MatchReport report) {
        if (report.decided()) {
            LOG.info("The match is over");
        }
    }

    boolean endsWithin(Duration time) {
        return played && clock.nanos() - playingSince + time.toNanos() >= lengthNanos;
    }

    /** Why the run has failed, or null. */
    @Nullable
    String error() {
        return error;
    }
}
