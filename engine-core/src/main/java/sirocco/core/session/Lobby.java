package sirocco.core.session;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;

/**
 * All that a room knows of its way from match to match. Everyone in it has a copy.
 *
 * @param open whether the people are in the lobby. The room then has no match
 * @param next the next match, without its seed or data. Its map is named as it is shown, or null while it loads
 * @param places each player's, while it is open
 */
public record Lobby(
        RoomRules rules,
        boolean open,
        MatchOptions next,
        List<Place> places,
        @Nullable Vote vote) {
    /** Until a room has said anything. */
    public static final Lobby NONE = new Lobby(
            RoomRules.PLAIN,
            false,
            new MatchOptions(OptionalLong.empty(), MatchRules.unlimited(Mode.TDM), 0),
            List.of(),
            null);

    /** @param id the player's {@link Participant#id} */
    public record Place(int id, int team, boolean ready) {}

    /** Whether the next match waits for a vote. */
    public boolean votesOnNext() {
        return vote != null && vote.kind() == Vote.Kind.NEXT;
    }

    public @Nullable Place placeOf(int id) {
        return places.stream().filter(place -> place.id() == id).findFirst().orElse(null);
    }
}
