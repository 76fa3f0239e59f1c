package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.session.Vote;
import sirocco.ui.lobby.VoteCard;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** Calls a vote to kick a player or to change the map, or answers the one that is under way. */
final class VotePage extends Page {
    private static final String KICK = "Kick a player";
    private static final String MAP = "Change the map";
    private static final float ROW = 38;

    private final Aside help = Aside.text(
            "Votes",
            "A vote passes when more than half of the players say yes. Whoever is voted out stays out for a while.");

    private List<Participant> people = List.of();
    private boolean answering;

    VotePage(Menus menus) {
        super(menus, "Vote");
    }

    /** Whether the room lets its players call any. */
    static boolean isOffered(Status status) {
        Set<Vote.Kind> kinds = status.lobby.rules().votes();
        return kinds.contains(Vote.Kind.KICK) || kinds.contains(Vote.Kind.MAP);
    }

    @Override
    void build(Form form) {
        Status status = link.status();
        Vote vote = question();
        people = status.people;
        answering = vote != null;
        Set<Vote.Kind> kinds = status.lobby.rules().votes();
        List<String> names = Stream.of(MAP, KICK)
                .filter(name -> kinds.contains(name.equals(MAP) ? Vote.Kind.MAP : Vote.Kind.KICK))
                .toList();
        if (vote != null) {
            String question = VoteCard.question(vote, menus.maps);
            form.line(Caption.paragraph(() -> vote.caller() + " asks: " + question, 1));
            form.line(
                    new Button("Yes", Button.Look.PLAIN, () -> send(new Request.CastVote(Vote.YES))),
                    new Button("No", Button.Look.PLAIN, () -> send(new Request.CastVote(Vote.NO))));
        } else if (!names.isEmpty()
                && names.get(Math.min(tabs(form, names), names.size() - 1)).equals(MAP)) {
            status.lobby.rules().maps().forEach(name -> form.line(mapCard(name)));
        } else {
            listPeople(form, status);
        }
        form.foot(backButton());
    }

    @Override
    void follow() {
        if (!link.status().people.equals(people) || answering != (question() != null)) {
            rebuild();
        }
    }

    @Override
    boolean showsMaps() {
        return true;
    }

    @Override
    Aside aside() {
        return help;
    }

    private void listPeople(Form form, Status status) {
        List<Participant> others = people.stream()
                .filter(person -> !person.host() && person.id() != status.id)
                .toList();
        others.forEach(person -> form.line(card(person.name(), new Request.CallKickVote(person.id()))));
        if (others.isEmpty()) {
            form.line(Caption.paragraph(() -> "There is nobody here who can be voted out.", 1));
        }
    }

    private Widget mapCard(String name) {
        MapChoice map = menus.maps.shared(name);
        Request call = new Request.CallMapVote(name);
        MapWidgets widgets = new MapWidgets(menus);
        return map == null
                ? card(name, call)
                : widgets.card(map, false, () -> send(call)).beside(widgets.sheet(map));
    }

    private Widget card(String name, Request call) {
        Card.Face face =
                (canvas, left, right, y) -> canvas.text(name, Fonts.NAME, left, y, LEFT, UiColours.TEXT, right - left);
        return new Card(name, ROW, face, () -> send(call));
    }

    private void send(Request request) {
        link.request(request);
        menus.closeAll();
    }

    /** The question of yes or no that this player can answer. */
    private @Nullable Vote question() {
        Vote vote = link.status().lobby.vote();
        return vote != null && VoteCard.asks(vote, link.status().id) ? vote : null;
    }
}
