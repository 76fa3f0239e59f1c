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
    /** Once a round or the match is over, the winning team, or -1 for a draw. */
    WINNER,
    TEAM_0_SCORE,
    TEAM_1_SCORE,
    /** Read it through {@link MatchPhase#of}. */
    PHASE,
    /** The tick from which the round's clock counts. */
    LIVE_AT,
    /** The tick on which a warm-up, a countdown or the pause after a round ends. */
    PHASE_ENDS_AT,
    /** The rounds that have been finished. */
    ROUNDS,
    TEAM_0_ROUNDS,
    TEAM_1_ROUNDS,
    /** Over all rounds: the fixtures that were broken, and the times that a door was opened. */
    FIXTURES_BROKEN,
    FIXTURES_OPENED,
    /** The wave that is being fought, or was last. Between waves it equals {@link #ROUNDS}. */
    WAVE,
    /** The wave's enemies who have not come in yet, and the tick from which the next may. */
    ENEMIES_TO_COME,
    NEXT_ENEMY_AT,
    /** Read it through {@link RoundEnd#of}. */
    ROUND_END,
    /** The ticks of live play in the rounds that have been finished. */
    PLAYED_TICKS,
    /** In a mode of one life, a bit for each team that has had someone alive in this round. */
    TEAMS_IN_ROUND;

    public static MatchField scoreOf(int team) {
        return team == 0 ? TEAM_0_SCORE : TEAM_1_SCORE;
    }

    /** The field that counts the rounds that a team has won. */
    public static MatchField roundsOf(int team) {
        return team == 0 ? TEAM_0_ROUNDS : TEAM_1_ROUNDS;
    }
}
