package sirocco.core.state;

/** A player's tally for the match. */
public enum Score {
    POINTS,
    KILLS,
    DEATHS,
    ASSISTS,
    SHOTS,
    HITS,
    HEADSHOTS,
    DAMAGE,
    /** Metres travelled, in Q16.16, as a long; {@code player} adds to it. */
    DISTANCE
}
