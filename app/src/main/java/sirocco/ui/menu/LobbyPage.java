package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Content;
import sirocco.core.content.ModeType;
import sirocco.core.level.NamedLevel;
import sirocco.core.match.Mode;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.Lobby;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.window.Stroke;
import sirocco.ui.lobby.LobbyChat;
import sirocco.ui.lobby.LobbyRoster;
import sirocco.ui.lobby.NextMatchSheet;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** Where a hosted game's people gather: the teams, the chat, and the next match as the host sets it up. */
final class LobbyPage extends Page {
    private static final float TOP = 112;
    private static final float FOOT = 86;
    private static final float BUTTON = 148;

    private final LobbyChat chat;
    private final NextMatchSheet sheet;

    /** What the form was built from. */
    private Lobby lobby = Lobby.NONE;

    private List<Participant> people = List.of();
    private @Nullable NamedLevel map;
    private @Nullable Content data;
    private float height;

    private String readiness = "";
    private String invitation = "";
    private boolean allReady;
    private float age;

    LobbyPage(Menus menus) {
        super(menus, "Lobby");
        chat = new LobbyChat(link, menus.chat);
        sheet = new NextMatchSheet(menus.maps);
    }

    @Override
    void build(Form form) {
        Status status = link.status();
        lobby = status.lobby;
        people = status.people;
        map = status.hostMap;
        data = status.hostData;
        height = menus.height();
        Mode wanted = lobby.next().rules().mode();
        ModeType mode = wanted.isIn(menus.content()) ? wanted.in(menus.content()) : null;
        sheet.follow(status, mode);
        allReady = unready().isEmpty();
        readiness = readiness();
        invitation = invitation(status);

        int enemy = settings.get(SettingCatalogue.COLOUR_BLIND) ? UiColours.ALARM_COLOUR_BLIND : UiColours.ALARM;
        LobbyRoster roster = new LobbyRoster(link, mode, enemy);
        float room = height - TOP - FOOT;
        float taken = roster.addTo(form, room - LobbyChat.LEAST_HEIGHT, this::pick);
        form.line(chat.tall(room - taken - 1));
        addButtons(form);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each message brings a new value, and comparing levels is slow.
    void follow() {
        Status status = link.status();
        sheet.update(Math.max(0, menus.age() - age));
        age = menus.age();
        if (status.lobby != lobby
                || status.people != people
                || status.hostMap != map
                || status.hostData != data
                || menus.height() != height) {
            rebuild();
        }
    }

    /** Whatever is typed goes to the chat. */
    @Override
    boolean take(Stroke stroke) {
        if (stroke.paste || (stroke.key == null && stroke.letter != ' ')) {
            focus.put(chat);
        }
        return false;
    }

    @Override
    Aside aside() {
        return sheet;
    }

    @Override
    void back() {
        Runnable leave = () -> link.request(new Request.Leave());
        if (isHost()) {
            Departure.begin(menus, leave);
        } else {
            ask(
                    "Leave the lobby?",
                    "You can join again while the game lasts.",
                    new QuestionPage.Answer("Leave", leave));
        }
    }

    @Override
    void drawBehind(Canvas canvas) {
        canvas.box(0, 0, canvas.width(), canvas.height(), faded(UiColours.NIGHT, 0.94f))
                .fadeRight(faded(UiColours.NIGHT, 0.84f));
        sheet.drawBackdrop(canvas);
        Status status = link.status();
        float left = focus.form().left();
        float right = canvas.width() - left;
        float width = canvas.text(title(), Fonts.TITLE, left, 56, LEFT, UiColours.TEXT);
        canvas.text(
                status.serverName,
                Fonts.LARGE,
                left + width + 20,
                58,
                LEFT,
                UiColours.SOFT,
                right - left - width - 220);
        canvas.text(readiness, Fonts.LABEL, right, 58, RIGHT, allReady ? UiColours.GO : UiColours.SOFT);
        boolean outage = !status.note.isEmpty();
        canvas.text(
                outage ? status.note : invitation,
                Fonts.SMALL,
                left + 1,
                88,
                LEFT,
                outage ? UiColours.ALARM : UiColours.FAINT,
                right - left);
    }

    private void addButtons(Form form) {
        Lobby.Place own = lobby.placeOf(link.status().id);
        if (isHost()) {
            foot(form, form.prefer(new Button("Start", Button.Look.PRIMARY, this::start)));
            foot(form, new Button("Map and rules", Button.Look.PLAIN, () -> menus.open(new RulesPage(menus))));
        } else if (own != null) {
            Button.Look look = own.ready() ? Button.Look.PLAIN : Button.Look.PRIMARY;
            Runnable mark = () -> link.request(new Request.Ready(!own.ready()));
            foot(form, form.prefer(new Button(own.ready() ? "Not ready" : "Ready", look, mark)));
        }
        if (own != null) {
            foot(form, new Button("Loadout", Button.Look.PLAIN, () -> menus.open(new LoadoutListPage(menus))));
        }
        foot(form, new Button("Settings", Button.Look.PLAIN, () -> menus.open(new SettingsPage(menus))));
        foot(form, new Button(isHost() ? "End the game" : "Leave", Button.Look.PLAIN, this::back));
    }

    private static void foot(Form form, Widget button) {
        form.foot(button);
        button.wide(BUTTON);
    }

    private void start() {
        Runnable go = () -> link.request(new Request.StartMatch());
        List<String> late = unready();
        if (late.isEmpty()) {
            go.run();
        } else {
            String who = late.size() > 3 ? late.size() + " people" : String.join(", ", late);
            ask("Start now?", "Not ready yet: " + who + ".", new QuestionPage.Answer("Start anyway", go));
        }
    }

    /** The host can move or remove a guest. */
    private void pick(Participant person) {
        if (isHost() && !person.host()) {
            ask(
                    person.name(),
                    "A ban also keeps their address out until you end the game.",
                    new QuestionPage.Answer(
                            "Move to the other team", () -> link.request(new Request.MovePlayer(person.id()))),
                    new QuestionPage.Answer(
                            person.muted() ? "Unmute" : "Mute",
                            () -> link.request(new Request.Mute(person.id(), !person.muted()))),
                    new QuestionPage.Answer("Kick", () -> link.request(new Request.Kick(person.id(), false))),
                    new QuestionPage.Answer("Ban", () -> link.request(new Request.Kick(person.id(), true))));
        }
    }

    private void ask(String question, String text, QuestionPage.Answer... answers) {
        menus.open(new QuestionPage(menus, question, text, List.of(answers)));
    }

    private String readiness() {
        int players = lobby.places().size();
        return allReady && players > 1
                ? "Everyone is ready"
                : players > 1 ? players - unready().size() + " of " + players + " ready" : "";
    }

    private String invitation(Status status) {
        String watching = people.stream()
                .filter(Participant::spectator)
                .map(Participant::name)
                .collect(Collectors.joining(", "));
        String text = isHost()
                ? "Friends find it in their Join list, or at " + String.join(" or ", status.addresses)
                : "The host sets the match up and starts it";
        return watching.isEmpty() ? text : text + "  ·  Watching: " + watching;
    }

    /** The host says that they are ready by starting. */
    private List<String> unready() {
        return people.stream()
                .filter(person -> !person.host()
                        && lobby.places().stream().anyMatch(place -> place.id() == person.id() && !place.ready()))
                .map(Participant::name)
                .toList();
    }

    private boolean isHost() {
        return link.status().kind == Status.Kind.HOST;
    }
}
