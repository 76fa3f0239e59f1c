package sirocco.ui.settings;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sirocco.core.session.Vote;

/** When the players may vote on the map, as a host chooses it. */
public enum MapVotes {
    NEVER,
    AT_THE_END,
    IN_A_MATCH,
    ANY_TIME;

    public static MapVotes of(Set<Vote.Kind> kinds) {
        if (kinds.contains(Vote.Kind.MAP)) {
            return kinds.contains(Vote.Kind.NEXT) ? ANY_TIME : IN_A_MATCH;
        }
        return kinds.contains(Vote.Kind.NEXT) ? AT_THE_END : NEVER;
    }

    /** Every kind of vote that is then allowed. */
    public Set<Vote.Kind> with(boolean kicks) {
        return Stream.of(Vote.Kind.values())
                .filter(kind -> switch (kind) {
                    case KICK -> kicks;
                    case MAP -> this == IN_A_MATCH || this == ANY_TIME;
                    case NEXT -> this == AT_THE_END || this == ANY_TIME;
                })
                .collect(Collectors.toSet());
    }
}
