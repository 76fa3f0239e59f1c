package sirocco.core.session;

import java.util.List;
import java.util.Optional;
import sirocco.core.match.MatchSetup;

/**
 * How a match went. It never changes, so a listener may keep it.
 *
 * @param decided whether it was played to its end
 * @param winner the winning team, which without teams is a slot; -1 for a draw, or if it was not decided
 * @param ticks its length
 * @param self the slot that this computer played, or nobody
 * @param players those who were present, the best first
 */
public record MatchReport(
        MatchSetup setup, boolean decided, int winner, int ticks, int self, List<PlayerFigures> players) {

    /** The figures of the player at this computer. A spectator has none. */
    public Optional<PlayerFigures> own() {
        return players.stream().filter(player -> player.slot() == self).findFirst();
    }

    /** Whether the player at this computer won. */
    public boolean won() {
        return own().filter(player -> player.team() == winner).isPresent();
    }
}
