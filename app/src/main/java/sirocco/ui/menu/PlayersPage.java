package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;

import java.util.List;
import sirocco.core.content.Content;
import sirocco.core.content.ModeType;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.view.Snapshot;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Choice;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** The people in a LAN match with their pings. The host also gets the addresses, mute, kick, ban and the mode. */
final class PlayersPage extends Page {
    private final boolean host;
    private final Aside invitation;
    private final StringBuilder ping = new StringBuilder();
    private List<Participant> people;
    private ModeType mode;

    PlayersPage(Menus menus) {
        super(menus, menus.link.status().kind == Status.Kind.HOST ? "Host panel" : "Players");
        host = link.status().kind == Status.Kind.HOST;
        invitation = invitation(link.status());
        people = link.status().people;
        mode = rules().mode().in(content());
    }

    /** The addresses that friends should use, where there are any. */
    static Aside invitation(Status status) {
        return status.kind != Status.Kind.HOST
                ? Aside.NONE
                : Aside.text(
                        "Friends join at",
                        String.join("\n", status.addresses)
                                + "\n\nOn this network, the game is also in their Join list.");
    }

    @Override
    void follow() {
        if (host != (link.status().kind == Status.Kind.HOST)) {
            menus.close();
            menus.open(new PlayersPage(menus));
        } else if (!link.status().people.equals(people)) {
            people = link.status().people;
            rebuild();
        }
    }

    @Override
    Aside aside() {
        return invitation;
    }

    @Override
    void build(Form form) {
        if (host) {
            form.line(
                    new Choice<>("Mode", content().modes(), ModeType::name, () -> mode, chosen -> mode = chosen),
                    new Button("Restart", Button.Look.PLAIN, this::restart)
                            .wide(96)
                            .help("Ends this match, and starts one in the chosen mode."));
        }
        form.line(Caption.heading("People"));
        for (Participant person : people) {
            if (host && !person.host()) {
                form.line(card(person), muting(person), removal(person, false), removal(person, true));
            } else {
                form.line(card(person));
            }
        }
        form.foot(form.prefer(backButton()));
        List<String> addresses = link.status().addresses;
        if (!addresses.isEmpty()) {
            form.foot(new Button("Copy address", Button.Look.PLAIN, () -> {
                link.copy(addresses.get(0));
                link.tell(ChatLine.notice(addresses.get(0) + " is on the clipboard."));
            }));
        }
    }

    private Widget card(Participant person) {
        String role = person.host() ? "Host" : !person.connected() ? "Away" : person.spectator() ? "Spectator" : "";
        Card.Face face = (canvas, left, right, y) -> {
            float name = canvas.text(person.name(), Fonts.NAME, left, y, LEFT, UiColours.TEXT, right - left - 150);
            canvas.text(role, Fonts.CAPTION, left + name + 12, y, LEFT, UiColours.SUN);
            canvas.text(
                    Labels.fresh(ping).append(link.status().pings[person.id()]).append(" ms"),
                    Fonts.SMALL,
                    right,
                    y,
                    RIGHT,
                    UiColours.SOFT);
        };
        return new Card(person.name(), 38, face, () -> {});
    }

    private Widget muting(Participant person) {
        String verb = person.muted() ? "Unmute" : "Mute";
        Card.Face face = (canvas, left, right, y) ->
                canvas.text(verb, Fonts.CAPTION, (left + right) / 2, y, CENTRE, UiColours.TEXT);
        return new Card(
                        "Mute " + person.name(),
                        38,
                        face,
                        () -> link.request(new Request.Mute(person.id(), !person.muted())))
                .wide(76)
                .help("Nobody hears the chat of someone who is muted, also if they leave and come back.");
    }

    /** Its label holds the name, so that the focus never slides onto somebody else when the list changes. */
    private Widget removal(Participant person, boolean ban) {
        String verb = ban ? "Ban" : "Kick";
        Card.Face face = (canvas, left, right, y) ->
                canvas.text(verb, Fonts.CAPTION, (left + right) / 2, y, CENTRE, UiColours.TEXT);
        return new Card(verb + " " + person.name(), 38, face, () -> link.request(new Request.Kick(person.id(), ban)))
                .wide(64)
                .help(
                        ban
                                ? "Removes them, and keeps their address out until you end the game."
                                : "Removes them. They can join again.");
    }

    private MatchRules rules() {
        Snapshot snapshot = link.snapshot();
        return snapshot == null ? MatchRules.usual(content().modes().get(0)) : snapshot.setup.rules();
    }

    private Content content() {
        Snapshot snapshot = link.snapshot();
        return snapshot == null ? menus.content() : snapshot.setup.content();
    }

    private void restart() {
        link.request(new Request.ChangeRules(rules().switchedTo(Mode.of(mode), content())));
        menus.closeAll();
    }
}
