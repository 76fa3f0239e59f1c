package sirocco.core.session;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import sirocco.core.level.TownCode;

/**
 * How a room goes from one match to the next, and what its people may vote on.
 *
 * @param waitFor how many people a warm-up waits for
 * @param maps those that a vote may choose, as {@code --map} takes them. None is a file, since guests see the list
 */
public record RoomRules(Opening opening, int waitFor, Set<Vote.Kind> votes, List<String> maps) {
    public static final int MAX_MAPS = 64;

    /** Each match starts at once, and nobody votes. */
    public static final RoomRules PLAIN = new RoomRules(Opening.AT_ONCE, 0, Set.of(), List.of());

    /** How a match begins. Their order is part of the wire format. */
    public enum Opening {
        AT_ONCE,
        COUNTDOWN,
        /** A warm-up until the people are in and have loaded, and then a countdown. */
        WARM_UP,
        /** The same, with a lobby before the first match. */
        LOBBY
    }

    public RoomRules {
        votes = Set.copyOf(votes);
        maps = maps.stream().distinct().limit(MAX_MAPS).toList();
    }

    /** The named maps and a new town, for a room that has no list of its own. */
    public static List<String> usualMaps(List<String> named) {
        return Stream.concat(named.stream(), Stream.of(TownCode.RANDOM)).toList();
    }

    public RoomRules withOpening(Opening other) {
        return new RoomRules(other, waitFor, votes, maps);
    }

    public RoomRules withVotes(Set<Vote.Kind> others) {
        return new RoomRules(opening, waitFor, others, maps);
    }
}
