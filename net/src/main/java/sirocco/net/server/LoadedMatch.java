package sirocco.net.server;

import sirocco.net.match.MatchResources;

/** A match's map and data, with all that is slow to make from them, so that a room starts it between two ticks. */
final class LoadedMatch {
    final MatchResources resources;

    /** The two messages that a client needs before the match's start. */
    final byte[] mapMessage;

    final byte[] dataMessage;

    LoadedMatch(MatchResources resources, byte[] mapMessage, byte[] dataMessage) {
        this.resources = resources;
        this.mapMessage = mapMessage;
        this.dataMessage = dataMessage;
    }
}
