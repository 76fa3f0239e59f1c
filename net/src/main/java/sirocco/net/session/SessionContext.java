package sirocco.net.session;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.loop.Clock;
import sirocco.core.session.Status;
import sirocco.net.client.Client;
import sirocco.net.client.ClientStorage;
import sirocco.net.client.Uplink;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.transport.Network;
import sirocco.net.view.PictureGate;

/**
 * What every session works with.
 *
 * @param threaded whether work may go on beside the frame
 * @param bus the presentation's
 */
public record SessionContext(
        MatchResources resources,
        Clock clock,
        Network network,
        @Nullable Path home,
        @Nullable ReplayFolder replays,
        boolean threaded,
        EventBus bus,
        PictureGate picture,
        Status status) {

    public static SessionContext of(
            MatchResources resources,
            Clock clock,
            Network network,
            @Nullable Path home,
            boolean threaded,
            EventBus bus,
            boolean waitsForPicture,
            Status status) {
        ReplayFolder replays = home == null ? null : new ReplayFolder(home.resolve("replays"));
        return new SessionContext(
                resources, clock, network, home, replays, threaded, bus, new PictureGate(bus, waitsForPicture), status);
    }

    /** With another map and other data as the default. */
    SessionContext with(MatchResources other) {
        return new SessionContext(other, clock, network, home, replays, threaded, bus, picture, status);
    }

    Client client(Uplink uplink, Clock clientClock, ClientStorage storage) {
        return new Client(resources, uplink, clientClock, bus, picture, status, storage);
    }

    /** @param records false for a client whose own server does */
    ClientStorage storage(boolean records) {
        return new ClientStorage(records ? replays : null, folder("logs"));
    }

    @Nullable
    Path folder(String name) {
        return home == null ? null : home.resolve(name);
    }
}
