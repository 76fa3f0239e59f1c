package sirocco.net.admin;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of a server's matches, as {@code status} shows it. The components' names are the JSON fields.
 *
 * @param match its number, from 1
 * @param phase a match's phase, {@link #IDLE} or {@link #STUCK}
 * @param teams empty in a mode without teams
 * @param players bots too
 */
public record RoomReport(
        int match,
        String map,
        String mode,
        String phase,
        int seconds,
        List<Side> teams,
        List<Occupant> players,
        List<Occupant> spectators) {
    /** No match runs, and the map and the mode are those of the next. */
    public static final String IDLE = "idle";

    /** The match did not answer. */
    public static final String STUCK = "stuck";

    public record Side(int score) {}

    /**
     * @param team null for someone who has no soldier
     * @param address null for a bot
     * @param connected false while their place is held for them
     */
    public record Occupant(
            String name,
            boolean bot,
            @Nullable Integer team,
            int points,
            int kills,
            int deaths,
            @Nullable String address,
            int pingMs,
            boolean connected,
            boolean muted) {}
}
