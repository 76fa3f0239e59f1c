package sirocco.net.server;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import sirocco.core.input.Command;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Lobby;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.state.MatchField;
import sirocco.net.lobby.LobbyPlaces;
import sirocco.net.lobby.MatchOpening;
import sirocco.net.rotation.LoadedMatch;
import sirocco.net.rotation.Rotation;

/**
 * A room's way from match to match: its lobby, each match's opening, and what its host orders. It keeps everyone's copy
 * of the {@link Lobby} up to date. Only the room's thread uses it.
 */
final class RoomFlow {
    private final Server server;
    private final Room room;
    private final RoomMembers people;
    private final Rotation rotation;
    private final RoomVotes votes;
    private final LobbyPlaces places = new LobbyPlaces();
    private RoomRules rules = RoomRules.PLAIN;
    private @Nullable MatchOpening opening;

    /** Whether the people are in the lobby, or go there as soon as the match has been ended. */
    private boolean lobbyWanted;

    private boolean starting;
    private boolean restarting;

    private Lobby shown = Lobby.NONE;
    private boolean changed = true;
    private @Nullable MatchOptions shownOptions;
    private @Nullable LoadedMatch shownMap;

    RoomFlow(Server server, Room room, RoomMembers people, Rotation rotation) {
        this.server = server;
        this.room = room;
        this.people = people;
        this.rotation = rotation;
        this.votes = new RoomVotes(server, room, people, rotation);
    }

    RoomRules rules() {
        return rules;
    }

    RoomVotes votes() {
        return votes;
    }

    boolean inLobby() {
        return lobbyWanted && room.match() == null;
    }

    /** Whether the match that opens next is the last one started again. */
    boolean restarting() {
        return restarting;
    }

    void follow(RoomRules newRules) {
        rules = newRules;
        lobbyWanted = rules.opening() == RoomRules.Opening.LOBBY;
    }

    /** Goes on from where another host's room stood. */
    void follow(Lobby lobby) {
        rules = lobby.rules();
        lobbyWanted = lobby.open();
        places.replaceWith(lobby.places());
        votes.resume(lobby.vote());
    }

    void carryOut(Request order) {
        changed = true;
        if (order instanceof Request.StartMatch) {
            starting = inLobby();
        } else if (order instanceof Request.OpenLobby) {
            follow(rules.withOpening(RoomRules.Opening.LOBBY));
        } else if (order instanceof Request.Restart && !lobbyWanted) {
            rotation.repeat();
            rotation.restart();
            restarting = true;
        } else if (order instanceof Request.ChangeRules change) {
            rotation.changeRules(change.rules());
        } else if (order instanceof Request.ChooseMap choice) {
            rotation.chooseMap(choice.map());
            votes.overrule();
        } else if (order instanceof Request.SetUp wish && lobbyWanted) {
            rotation.setUp(wish.match());
        } else if (order instanceof Request.AllowVotes allowed) {
            rules = rules.withVotes(allowed.kinds());
        } else if (order instanceof Request.MovePlayer move) {
            people.find(member -> member.id == move.id()).ifPresent(this::switchTeam);
        }
    }

    void mark(Member member, boolean ready) {
        places.mark(member.id, ready);
        changed = true;
    }

    /** In the lobby. */
    void switchTeam(Member member) {
        if (!places.switchTeam(member.id)) {
            member.tell(ChatLine.warning("The other team is full."));
        }
        changed = true;
    }

    int teamOf(Member member) {
        return places.teamOf(member.id);
    }

    void arrived(Member member) {
        if (inLobby() && member.plays()) {
            places.add(member.id, member.team);
            changed = true;
        }
    }

    void left(Member member) {
        places.remove(member.id);
        votes.forget(member);
        changed = true;
    }

    /** Whether the people wait in the lobby still. */
    boolean holdsBack() {
        return lobbyWanted && !starting && !places.allReady(rules.waitFor());
    }

    /** Comes before the members enter the match. */
    void opened() {
        if (lobbyWanted) {
            people.members().forEach(member -> member.team = teamOf(member));
        }
        places.replaceWith(List.of());
        opening = null;
        lobbyWanted = false;
        starting = false;
        restarting = false;
        changed = true;
    }

    void beforeTick(RunningMatch match) {
        if (opening == null) {
            opening = new MatchOpening(
                    rules, match.sealer().lockstep().simulation().setup().mode().seats());
        }
        Command command = opening.command(match.sealer().state());
        if (command != null) {
            match.sealer().seating().add(command);
        }
    }

    /** Whether the host has called the people out of the running match. */
    boolean callsBack() {
        return lobbyWanted;
    }

    void ended() {
        votes.reset();
        people.members().forEach(this::arrived);
        changed = true;
    }

    /** Tells each member what they do not know yet. In the lobby and on the end screen that includes the next map. */
    @SuppressWarnings("ReferenceEquality") // Each change makes a new value, and this runs on every tick.
    void publish(@Nullable LoadedMatch next) {
        MatchOptions options = rotation.options();
        if (changed || options != shownOptions || next != shownMap || votes.vote() != shown.vote()) {
            MatchOptions open = new MatchOptions(OptionalLong.empty(), options.rules(), options.bots())
                    .withMap(next == null ? null : next.resources.mapName());
            Lobby lobby = new Lobby(rules, inLobby(), open, places.all(), votes.vote());
            shown = lobby.equals(shown) && lobby.vote() == shown.vote() ? shown : lobby;
            shownOptions = options;
            shownMap = next;
            changed = false;
        }
        RunningMatch running = room.match();
        boolean ending = running != null && running.sealer().state().match.is(MatchField.OVER_AT);
        List<Member> members = people.members();
        for (int i = 0; i < members.size(); i++) {
            Connection connection = members.get(i).connection;
            boolean due = shown.open() || (ending && !members.get(i).feed.needsStart());
            if (due && next != null && !connection.channel.backedUp()) {
                connection.postMapAndData(next);
            }
            connection.postLobby(shown, server.network().name(), members.get(i).id);
        }
    }
}
