package sirocco.ui.menu;

import java.util.Set;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Vote;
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
        form.foot(form.prefer(new Button("Start", Button.Look.PRIMARY, this::start)));
        form.foot(backButton());
    }

    private void start() {
        RoomRules room = room(RoomRules.Opening.COUNTDOWN, Set.of(Vote.Kind.NEXT));
        link.request(new Request.Play(match(), settings.profile(), room));
    }
}
