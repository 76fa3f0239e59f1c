package sirocco.ui.menu;

import sirocco.core.session.Request;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Form;

/** A match against bots. */
final class PlayPage extends MatchPage {
    PlayPage(Menus menus) {
        super(menus, "Play");
    }

    @Override
    void build(Form form) {
        addMatchRows(form);
        form.foot(form.prefer(new Button(
                "Start", Button.Look.PRIMARY, () -> link.request(new Request.Play(match(), settings.profile())))));
        form.foot(backButton());
    }
}
