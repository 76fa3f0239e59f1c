package sirocco.net.sealing;

import java.security.SecureRandom;
import java.util.OptionalLong;
import sirocco.core.config.Config;
import sirocco.core.random.Xoshiro;

/** The seeds of a server's matches: the one that was given or a random one, and then a series that follows from it. */
public final class Seeds {
    private final Xoshiro series;
    private final boolean given;
    private long next;
    private long last;

    /** The series for one of a server's rooms. The first room, number 1, begins with the given seed itself. */
    public Seeds(OptionalLong given, int room) {
        long first = given.orElseGet(() -> new SecureRandom().nextLong());
        next = (first + room - 1) & Config.MAX_SEED;
        this.given = given.isPresent();
        last = next;
        series = new Xoshiro(next).fork();
    }

    /** Makes the seed of another host's match the next. */
    public void goOnFrom(long seed) {
        next = seed;
    }

    public long next() {
        last = next;
        next = series.nextU32();
        return last;
    }

    /** For a match that is started again: whoever gave a seed wants the same match. */
    public long again() {
        return given ? last : next();
    }
}
