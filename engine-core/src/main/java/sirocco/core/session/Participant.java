package sirocco.core.session;

import sirocco.core.config.Config;

/**
 * A person in a match.
 *
 * @param id a player's slot, or a number past the slots for a spectator
 * @param connected false while their place is held for them
 * @param muted whether nobody hears their chat
 */
public record Participant(int id, String name, boolean host, boolean connected, boolean muted) {
    public static final int IDS = Config.MAX_PLAYERS + Config.MAX_SPECTATORS;

    public Participant(int id, String name, boolean host, boolean connected) {
        this(id, name, host, connected, false);
    }

    public boolean spectator() {
        return id >= Config.MAX_PLAYERS;
    }
}
