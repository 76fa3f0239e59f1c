package sirocco.core.state;

import java.util.List;

/** Where a match stands. A state holds the ordinal, so a blank one is live, and new phases go at the end. */
public enum MatchPhase {
    LIVE,
    /** Players can fight, but no kill or objective counts. */
    WARM_UP,
    /** Everyone stands at a spawn point, and can only look about. */
    COUNTDOWN,
    /** The pause after a round that did not decide the match. */
    ROUND_OVER,
    MATCH_OVER;

    private static final List<MatchPhase> ALL = List.of(values());

    /** The last phase is known by {@link MatchField#OVER_AT}, which the checkpoints of every version hold. */
    public static MatchPhase of(MatchState state) {
        return state.match.is(MatchField.OVER_AT) ? MATCH_OVER : ALL.get(state.match.get(MatchField.PHASE));
    }

    /** Whether players can move, use their weapons and be hurt. */
    public boolean inPlay() {
        return this == LIVE || this == WARM_UP;
    }
}
