package sirocco.world.compiler;

import org.jspecify.annotations.Nullable;

/** Stops the building of a part that cannot be built. The compiler reports it at that part's line and goes on. */
final class PlanFault extends RuntimeException {
    /** A record inside the part, if the fault lies there. */
    final transient @Nullable Record inner;

    final String key;

    PlanFault(@Nullable Record inner, String key, String message) {
        super(message);
        this.inner = inner;
        this.key = key;
    }

    PlanFault(String key, String message) {
        this(null, key, message);
    }
}
