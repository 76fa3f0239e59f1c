package sirocco.net.protocol;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sirocco.core.session.Lobby;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Vote;

/**
 * What a guest resumes a room from.
 *
 * @param lineage the new host's
 * @param id the {@link Participant#id} of the one who takes over
 * @param hostLeft whether the last host said goodbye. Otherwise their seat is held for them
 * @param match the running one, or null in a lobby
 */
public record Takeover(
        Lineage lineage, Succession succession, int id, boolean hostLeft, Lobby lobby, Message.@Nullable Start match) {
    /** The match that runs, or in a lobby the next, on the map and with the data that the guest holds. */
    public MatchOptions held() {
        return match == null
                ? next().withMap(null)
                : new MatchOptions(OptionalLong.empty(), match.rules(), succession.bots());
    }

    /** The matches after it. A map that was a file on the last host's computer gives way to the one that is held. */
    public MatchOptions next() {
        return lobby.next().withMap(Succession.travels(succession.nextMap()) ? succession.nextMap() : null);
    }

    /** The lobby without places that have no seat, and without maps that would have this computer open a file. */
    public Lobby safeLobby() {
        RoomRules rules = lobby.rules();
        List<String> maps = rules.maps().stream().filter(Succession::travels).toList();
        Vote vote = lobby.vote();
        boolean safe = vote == null
                || vote.kind() == Vote.Kind.KICK
                || IntStream.range(0, vote.subjects().size())
                        .allMatch(choice -> vote.isRematch(choice)
                                || Succession.travels(vote.subjects().get(choice)));
        return new Lobby(
                new RoomRules(rules.opening(), rules.waitFor(), rules.votes(), maps),
                match == null,
                lobby.next(),
                lobby.places().stream()
                        .filter(place -> succession.holder(place.id()).isPresent())
                        .toList(),
                safe ? vote : null);
    }
}
