package sirocco.net.session;

import org.jspecify.annotations.Nullable;
import sirocco.core.level.Level;
import sirocco.net.client.RoomCopy;
import sirocco.net.match.MatchResources;

/** Builds the bots' navigation ahead of time for a guest who may have to take over, since that can take seconds. */
final class HeirWarmUp {
    private final boolean threaded;
    private @Nullable Level prepared;

    /** @param threaded whether work may go on beside the frame. If not, nothing is gained */
    HeirWarmUp(boolean threaded) {
        this.threaded = threaded;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two levels is slow, and this runs on every frame.
    void update(boolean nextInLine, RoomCopy room) {
        if (!threaded || !nextInLine || !room.resumable() || room.resources().level() == prepared) {
            return;
        }
        MatchResources resources = room.resources();
        prepared = resources.level();
        Thread thread = new Thread(() -> resources.simulations().preparedFor(resources.level()), "heir-warm-up");
        thread.setDaemon(true);
        thread.start();
    }
}
