package sirocco.core.loop;

/** A source of time that never runs backward. */
@FunctionalInterface
public interface Clock {
    Clock SYSTEM = System::nanoTime;

    long NANOS_PER_SECOND = 1_000_000_000L;

    /** Nanoseconds since an arbitrary origin. */
    long nanos();
}
