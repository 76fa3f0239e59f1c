package sirocco.core.session;

/**
 * Why a session could not start or go on.
 *
 * @param message the cause and the remedy, for the player
 */
public record Ending(Reason reason, String message) {
    /** The kinds of ending. Their order is part of the wire format. */
    public enum Reason {
        OTHER_VERSION,
        WRONG_PASSWORD,
        FULL,
        NO_SUCH_MATCH,
        OVERLOADED,
        CLOSING,
        KICKED,
        BANNED,
        HOST_QUIT,
        CANNOT_LISTEN,
        UNKNOWN_HOST,
        SILENT_HOST,
        NO_GAME_FOUND,
        LINK_LOST,
        BAD_DATA,
        MATCH_FAILED,
        /** Another copy of the game plays with the same ticket. The client takes a new one, and nothing ends. */
        SEAT_IN_USE,
        /** The host has left, and a guest is to take over. */
        HANDED_OVER,
        /** The host has met another host of the same game, and goes there with its people. */
        MERGED
    }
}
