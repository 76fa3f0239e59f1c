package sirocco.core.state;

import java.util.List;

/** Why a round ended, in a mode that has several ways. A state holds the ordinal, so new ones go at the end. */
public enum RoundEnd {
    /** The round goes on, or its score decided it. */
    NONE,
    /** A side has nobody left alive. */
    ELIMINATION,
    TIME,
    DETONATION,
    DEFUSAL;

    private static final List<RoundEnd> ALL = List.of(values());

    public static RoundEnd of(MatchState state) {
        return ALL.get(state.match.get(MatchField.ROUND_END));
    }
}
