package sirocco.ui.menu;

import java.util.Objects;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.MatchOptions;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.maps.MapSheet;
import sirocco.ui.progress.Mission;
import sirocco.ui.widget.Aside;

/** A page from which a match that the game sets is started. */
abstract class MissionPage extends Page {
    MissionPage(Menus menus, String title) {
        super(menus, title);
    }

    final void start(Mission mission) {
        menus.progress.start(mission, settings.profile());
    }

    /** The match's town, with as many objectives as its mode plays on. */
    final Aside sheet(MatchOptions match) {
        MapSheet sheet = new MapWidgets(menus).sheet(MapChoice.of(Objects.requireNonNull(match.map())));
        int objectives = match.rules().mode().in(menus.content()).objectives();
        return (canvas, x, y, width) -> sheet.draw(canvas, x, y, width, objectives, 0);
    }

    @Override
    final boolean showsMaps() {
        return true;
    }

    @Override
    final void drawBehind(Canvas canvas) {
        super.drawBehind(canvas);
        MatchPage.drawPreparing(canvas, this);
    }
}
