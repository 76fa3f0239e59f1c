package sirocco.ui.menu;

import com.fasterxml.jackson.databind.node.TextNode;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Hosting;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.SettingFormat;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.TextEdit;
import sirocco.ui.widget.TextField;

/** A match that friends on the LAN can join. */
final class HostPage extends MatchPage {
    static final int MAX_PASSWORD_LENGTH = 64;

    private final TextEdit password = rows.edit(MAX_PASSWORD_LENGTH, true);
    private final TextEdit port = rows.edit(5, false);

    HostPage(Menus menus) {
        super(menus, "Host");
        port.set(String.valueOf(settings.whole(SettingCatalogue.PORT)));
    }

    @Override
    void build(Form form) {
        form.line(rows.text(
                "Name of the game",
                SettingCatalogue.SERVER_NAME,
                SettingCatalogue.MAX_SERVER_NAME_LENGTH,
                usualName()));
        form.line(new TextField("Password", password, "None", text -> {}));
        form.line(new TextField("UDP port", port, String.valueOf(Hosting.DEFAULT_PORT), text -> {}));
        addMatchRows(form);
        form.foot(form.prefer(new Button("Open the lobby", Button.Look.PRIMARY, this::start)));
        form.foot(backButton());
    }

    private String usualName() {
        return settings.get(SettingCatalogue.NAME) + "'s game";
    }

    private void start() {
        SettingFormat<Double> ports = SettingCatalogue.PORT.format();
        Double number = port.empty() ? SettingCatalogue.PORT.fallback() : ports.read(new TextNode(port.text()));
        if (number == null) {
            link.tell(ChatLine.warning("The port must be " + ports.expected() + ". Leave it empty for the usual one."));
            return;
        }
        settings.set(SettingCatalogue.PORT, number);
        String name = settings.get(SettingCatalogue.SERVER_NAME);
        Hosting hosting = new Hosting(name.isEmpty() ? usualName() : name, "", number.intValue(), password.text());
        link.request(new Request.Host(match(), settings.profile(), hosting, room(RoomRules.Opening.LOBBY, votes())));
    }
}
