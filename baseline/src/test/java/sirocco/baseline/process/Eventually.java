package sirocco.baseline.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Waits for what other processes do in their own time. */
public final class Eventually {
    /** Only there to turn a hang into a failure. */
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private static final Duration POLL = Duration.ofMillis(30);

    private Eventually() {}

    public static <T> void equal(String what, Supplier<T> look, T wanted) {
        that(what + " to be " + wanted, look, wanted::equals);
    }

    /** Returns the first value that passes. */
    public static <T> T that(String what, Supplier<T> look, Predicate<T> test) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        T seen = look.get();
        while (!test.test(seen)) {
            assertThat(System.nanoTime() < deadline)
                    .as("Waiting for %s, and seeing %s", what, seen)
                    .isTrue();
            LockSupport.parkNanos(POLL.toNanos());
            seen = look.get();
        }
        return seen;
    }
}
