package sirocco.ui.lobby;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.session.Lobby;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.ui.input.SessionLink;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Form;

/** Lays the lobby's people out in two columns, with the bots that will fill the match up. */
public final class LobbyRoster {
    private static final int LEAST_ROWS = 4;
    private static final float TALLEST_ROW = 34;
    private static final float LOWEST_ROW = 21;
    private static final float GAP = 3;

    private final SessionLink link;
    private final Status status;
    private final boolean teams;
    private final int seats;
    private final int enemyColour;
    private final List<List<Lobby.Place>> columns = List.of(new ArrayList<>(), new ArrayList<>());
    private final int[] bots = new int[Config.TEAMS];

    /** @param mode null until the host's data has come */
    public LobbyRoster(SessionLink link, @Nullable ModeType mode, int enemyColour) {
        this.link = link;
        this.status = link.status();
        this.teams = mode == null || hasSides(mode);
        this.seats = mode == null ? Config.MAX_PLAYERS : mode.seats();
        this.enemyColour = enemyColour;
        List<Lobby.Place> places = status.lobby.places();
        for (int i = 0; i < places.size(); i++) {
            columns.get(teams ? places.get(i).team() : i % Config.TEAMS).add(places.get(i));
        }
        for (int left = Math.min(status.lobby.next().bots(), seats - places.size()); left > 0; left--) {
            bots[size(0) > size(1) ? 1 : 0]++;
        }
    }

    /** Whether people play against each other in two teams. */
    public static boolean hasSides(ModeType mode) {
        return mode.hasTeams() && !mode.hasWaves();
    }

    /** Adds its lines in about so many units of height, and returns those that they take. */
    public float addTo(Form form, float room, Consumer<Participant> picked) {
        int rows = Math.max(Math.min(LEAST_ROWS, (seats + 1) / Config.TEAMS), Math.max(size(0), size(1)));
        float height = Math.max(LOWEST_ROW, Math.min(TALLEST_ROW, (int) ((room - TeamHeading.HEIGHT) / rows) - GAP));
        if (teams) {
            form.line(heading(0), heading(1));
        } else {
            form.line(new TeamHeading("Players", headcount(), UiColours.FRIEND, null));
        }
        for (int row = 0; row < rows; row++) {
            form.line(seat(0, row, picked).tall(height), seat(1, row, picked));
        }
        return TeamHeading.HEIGHT + GAP + rows * (height + GAP);
    }

    private String headcount() {
        int all = size(0) + size(1);
        return all <= seats ? all + " of " + seats : "The first " + seats + " play, and the others watch";
    }

    private TeamHeading heading(int team) {
        Lobby.Place own = status.lobby.placeOf(status.id);
        Runnable join = own == null || own.team() == team ? null : () -> link.request(new Request.SwitchTeam());
        return new TeamHeading(Labels.team(team), String.valueOf(size(team)), colourOf(team), join);
    }

    private RosterRow seat(int column, int row, Consumer<Participant> picked) {
        if (row >= columns.get(column).size()) {
            String bot = "Bot  ·  "
                    + Labels.phrase(status.lobby.next().rules().difficultyOf(seats < Config.MAX_PLAYERS ? 0 : column));
            return RosterRow.filler(status, row < size(column) ? bot : "");
        }
        Lobby.Place place = columns.get(column).get(row);
        return status.people.stream()
                .filter(person -> person.id() == place.id())
                .findFirst()
                .map(person ->
                        RosterRow.of(status, person, place.ready(), colourOf(column), () -> picked.accept(person)))
                .orElseGet(() -> RosterRow.filler(status, ""));
    }

    /** As in the match, the player's own team is blue. */
    private int colourOf(int team) {
        Lobby.Place own = status.lobby.placeOf(status.id);
        return !teams || team == (own == null ? 0 : own.team()) ? UiColours.FRIEND : enemyColour;
    }

    private int size(int column) {
        return columns.get(column).size() + bots[column];
    }
}
