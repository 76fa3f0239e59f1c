package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.session.ChatLine;
import sirocco.core.session.LanGame;
import sirocco.core.session.Request;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Choice;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.TextEdit;
import sirocco.ui.widget.TextField;
import sirocco.ui.widget.Widget;

/** The games that answer on the LAN, and a field for any other address. */
final class JoinPage extends Page {
    private static final Aside ADVICE = Aside.text(
            "Finding a game",
            "Games on your network appear here by themselves.\n\nIf one does not, ask the host for the address on"
                    + " their host panel, and type or paste it. Their firewall must let its UDP port through.");

    private final TextEdit secret = rows.edit(HostPage.MAX_PASSWORD_LENGTH, true);
    private final Widget name = rows.name();
    private final Widget address = rows.text(
                    "Address", SettingCatalogue.ADDRESS, SettingCatalogue.MAX_ADDRESS_LENGTH, "HOST or HOST:PORT")
            .onEnter(this::joinTyped);
    private final Widget password =
            new TextField("Password", secret, "None", text -> {}).onEnter(this::joinWithPassword);
    private List<LanGame> games = List.of();
    private boolean spectate;

    /** The locked game that was chosen before a password was typed. */
    private @Nullable String awaiting;

    JoinPage(Menus menus) {
        super(menus, "Join");
    }

    @Override
    void shown(boolean onTop) {
        link.request(new Request.Browse(onTop));
    }

    @Override
    void follow() {
        if (!link.status().games.equals(games)) {
            games = link.status().games;
            rebuild();
        }
    }

    @Override
    Aside aside() {
        return ADVICE;
    }

    @Override
    void build(Form form) {
        form.line(name).line(form.prefer(address)).line(password);
        form.line(new Choice<>(
                "Join as",
                List.of(false, true),
                watch -> watch ? "Spectator" : "Player",
                () -> spectate,
                watch -> spectate = watch));
        form.line(Caption.heading("On this network"));
        games.forEach(game -> form.line(card(game)));
        if (games.isEmpty()) {
            form.line(Caption.paragraph(() -> "Looking for games…", 1));
        }
        form.foot(new Button("Join", Button.Look.PRIMARY, this::joinWithPassword))
                .foot(backButton());
    }

    private Widget card(LanGame game) {
        String detail = game.compatible()
                ? game.mode() + (game.map().isEmpty() ? "" : " on " + game.map()) + "  ·  " + game.address()
                        + (game.matches() > 1 ? "  ·  " + game.matches() + " matches" : "")
                : "Runs version " + game.version() + "; yours is " + Config.RELEASE;
        String people = game.compatible() ? game.people() + " / " + game.matches() * Config.MAX_PLAYERS : "";
        String ping = game.compatible() ? game.pingMillis() + " ms" : "";
        Card.Face face = (canvas, left, right, y) -> {
            int ink = game.compatible() ? UiColours.TEXT : UiColours.FAINT;
            float width = canvas.text(game.name(), Fonts.NAME, left, y - 9, LEFT, ink, right - left - 150);
            if (game.locked()) {
                canvas.icon(Icons.LOCK, left + width + 14, y - 10, 12, UiColours.SUN);
            }
            canvas.text(detail, Fonts.SMALL, left, y + 10, LEFT, UiColours.FAINT, right - left - 130);
            canvas.text(people, Fonts.NAME, right - 66, y, RIGHT, UiColours.TEXT);
            canvas.text(ping, Fonts.SMALL, right, y, RIGHT, UiColours.SOFT);
        };
        return new Card(game.address(), 52, face, () -> choose(game));
    }

    private void choose(LanGame game) {
        if (game.locked() && secret.empty()) {
            awaiting = game.address();
            focus.put(password);
            link.tell(ChatLine.notice(game.name() + " needs a password. Type it and press Enter."));
        } else {
            join(game.address());
        }
    }

    private void joinWithPassword() {
        join(awaiting == null ? settings.get(SettingCatalogue.ADDRESS) : awaiting);
    }

    private void joinTyped() {
        join(settings.get(SettingCatalogue.ADDRESS));
    }

    private void join(String where) {
        awaiting = null;
        link.request(new Request.Join(where, secret.text(), Request.Join.ANY_MATCH, spectate, settings.profile()));
    }
}
