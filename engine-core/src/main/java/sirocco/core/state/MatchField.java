package sirocco.core.state;

/** The fields of the match as a whole. */
public enum MatchField {
    TICK,
    SEED,
    LEHMER,
    /** The tick on which the match was decided; zero while it is played. */
    OVER_AT,
    /** Set when the end screen has run its time, and the server may start the next match. */
    FINISHED,
    /** Once the match is over, the winning team, or -1 for a draw. */
    WINNER,
    TEAM_0_SCORE,
    TEAM_1_SCORE
}
