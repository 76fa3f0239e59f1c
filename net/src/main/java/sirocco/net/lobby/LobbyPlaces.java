package sirocco.net.lobby;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sirocco.core.config.Config;
import sirocco.core.input.Command;
import sirocco.core.session.Lobby;

/** Who is in which team in a lobby, and who is ready. */
public final class LobbyPlaces {
    private static final int TEAM_SIZE = Config.MAX_PLAYERS / Config.TEAMS;

    private final List<Lobby.Place> places = new ArrayList<>();

    public List<Lobby.Place> all() {
        return List.copyOf(places);
    }

    public void replaceWith(List<Lobby.Place> others) {
        places.clear();
        places.addAll(others);
    }

    /** Puts a player who has no place in the team that they wish for, if it has room, or else in the smaller. */
    public void add(int id, int wish) {
        if (find(id).isEmpty()) {
            boolean granted = wish >= 0 && wish < Config.TEAMS && size(wish) < TEAM_SIZE;
            places.add(new Lobby.Place(id, granted ? wish : size(1) < size(0) ? 1 : 0, false));
        }
    }

    public void remove(int id) {
        places.removeIf(place -> place.id() == id);
    }

    public int teamOf(int id) {
        return find(id).map(Lobby.Place::team).orElse(Command.Join.ANY_TEAM);
    }

    /** Returns false if the other team is full. */
    public boolean switchTeam(int id) {
        Lobby.Place place = find(id).orElse(null);
        if (place != null && size(1 - place.team()) == TEAM_SIZE) {
            return false;
        }
        if (place != null) {
            places.remove(place);
            places.add(new Lobby.Place(id, 1 - place.team(), place.ready()));
        }
        return true;
    }

    public void mark(int id, boolean ready) {
        places.replaceAll(place -> place.id() == id ? new Lobby.Place(id, place.team(), ready) : place);
    }

    /** Whether there are at least so many players, and every one is ready. */
    public boolean allReady(int least) {
        return places.size() >= Math.max(1, least) && places.stream().allMatch(Lobby.Place::ready);
    }

    private Optional<Lobby.Place> find(int id) {
        return places.stream().filter(place -> place.id() == id).findFirst();
    }

    private long size(int team) {
        return places.stream().filter(place -> place.team() == team).count();
    }
}
