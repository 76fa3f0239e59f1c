package sirocco.net.migration;

import java.net.InetSocketAddress;
import sirocco.net.match.MatchResources;
import sirocco.net.protocol.Takeover;

/** What a session must do for the game to go on. */
public sealed interface HostChange {
    /** Be a guest of the host at this address. A host closes its own server first. */
    record Follow(InetSocketAddress host) implements HostChange {}

    /** Be the host, of a room with this map and data. */
    record Host(Takeover takeover, MatchResources resources) implements HostChange {}
}
