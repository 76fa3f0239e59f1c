package sirocco.core.session;

import sirocco.core.config.Config;

/**
 * A line for the chat box, free of control characters.
 *
 * @param speaker empty for a notice or a warning
 * @param slot the speaker's, or nobody
 */
public record ChatLine(Kind kind, String speaker, int slot, String text) {
    /** Whom a line is from and for. Their order is part of the wire format. */
    public enum Kind {
        ALL,
        TEAM,
        /** From the game: somebody joined, left or was removed. */
        NOTICE,
        /** From the game: something went wrong, and play goes on. */
        WARNING
    }

    public static ChatLine notice(String text) {
        return new ChatLine(Kind.NOTICE, "", Config.NOBODY, text);
    }

    public static ChatLine warning(String text) {
        return new ChatLine(Kind.WARNING, "", Config.NOBODY, text);
    }
}
