package sirocco.net.server;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import sirocco.core.session.Standpoint;

/** When and where the person whose program a server is part of comes into its matches. Any thread may use it. */
public final class HostEntrance {
    private final AtomicReference<@Nullable Standpoint> place = new AtomicReference<>();
    private volatile boolean waitsForPicture;
    private volatile long pictured;

    HostEntrance() {}

    /** From now on each match stands at its start until it is {@link #pictured}. */
    public void waitForPicture() {
        waitsForPicture = true;
    }

    /** The host has a picture of the match with this id. */
    public void pictured(long match) {
        pictured = match;
    }

    /** The host's first life begins here, and not at a spawn. */
    public void placeAt(Standpoint standpoint) {
        place.set(standpoint);
    }

    /** Whether the match with this id must not run yet. */
    boolean holds(long match) {
        return waitsForPicture && pictured != match;
    }

    @Nullable
    Standpoint takePlace() {
        return place.getAndSet(null);
    }
}
