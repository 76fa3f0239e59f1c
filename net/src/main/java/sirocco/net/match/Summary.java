package sirocco.net.match;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import sirocco.core.match.Difficulty;
import sirocco.core.match.Mode;
import sirocco.core.session.WeaponUse;

/**
 * How a match went.
 *
 * @param difficulties that of each side's bots, or none if an old replay does not say
 * @param hash that of the confirmed state after {@code ticks} ticks
 * @param replay the file that it was recorded in, if any
 * @param result how the match stands, or ended
 * @param players those who left, in the order of their leaving, and then those present, by slot
 * @param net the figures of this computer's link, for a host or a guest
 */
public record Summary(
        long seed,
        Mode mode,
        String map,
        List<Difficulty> difficulties,
        int ticks,
        long hash,
        @Nullable Path replay,
        Result result,
        FixtureCounts fixtures,
        List<Player> players,
        @Nullable Net net) {

    /**
     * @param winner a team, or without teams an index into the players; null for a draw or an unfinished match
     * @param teamScores each team's score, or in a match of rounds the rounds that it won; empty without teams
     * @param rounds how many were finished
     */
    public record Result(@Nullable Integer winner, List<Integer> teamScores, int rounds) {}

    /** The fixtures that were broken, and the times that a door was opened. */
    public record FixtureCounts(int broken, int opened) {}

    /** One player's tally. {@code casts} is by skill id, and {@code weapons} by weapon id. */
    public record Player(
            String name,
            int team,
            boolean bot,
            int points,
            int kills,
            int deaths,
            int shots,
            int hits,
            int damage,
            double distanceMetres,
            SortedMap<Integer, Integer> casts,
            SortedMap<Integer, WeaponUse> weapons) {}

    /** The round trip at the end of the session, and counts over all of it. */
    public record Net(int pingMillis, int desyncs, int corrections, int reconnects, int migrations) {}

    public Summary recordedIn(@Nullable Path file) {
        return new Summary(seed, mode, map, difficulties, ticks, hash, file, result, fixtures, players, net);
    }

    public Summary with(Net figures) {
        return new Summary(seed, mode, map, difficulties, ticks, hash, replay, result, fixtures, players, figures);
    }
}
