package sirocco.net.rotation;

import sirocco.net.match.MatchResources;

/** A match's map and data, with all that is slow to make from them, so that a room starts it between two ticks. */
public final class LoadedMatch {
    public final MatchResources resources;

    /** The two messages that a client needs before the match's start. */
    public final byte[] mapMessage;

    public final byte[] dataMessage;

    LoadedMatch(MatchResources resources, byte[] mapMessage, byte[] dataMessage) {
        this.resources = resources;
        this.mapMessage = mapMessage;
        this.dataMessage = dataMessage;
    }
}
