package sirocco.net.migration;

import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/** What a person does about the game's other hosts, present or future: one as a guest, and another as a host. */
interface PeerRole {
    void receive(PeerPacket packet, InetSocketAddress from, long now);

    /** Sends what is due, and says what to do now, if anything. */
    @Nullable
    HostChange update(long now);
}
