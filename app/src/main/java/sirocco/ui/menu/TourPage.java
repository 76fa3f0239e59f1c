package sirocco.ui.menu;

import sirocco.core.session.ChatLine;
import sirocco.core.window.MenuCue;
import sirocco.ui.career.Career;
import sirocco.ui.progress.Mission;
import sirocco.ui.progress.TourCards;
import sirocco.ui.tour.TourStop;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** The solo tour's matches. Passing one opens the next. */
final class TourPage extends MissionPage {
    TourPage(Menus menus) {
        super(menus, "Tour");
    }

    @Override
    void build(Form form) {
        Career career = menus.progress.career();
        TourCards cards = new TourCards(career, menus.content());
        for (TourStop stop : TourStop.ALL) {
            Widget card = cards.card(stop, sheet(stop.match()), () -> choose(stop));
            form.line(stop.equals(TourStop.next(career)) ? form.prefer(card) : card);
        }
        form.foot(new Button("Play next", Button.Look.PRIMARY, () -> choose(TourStop.next(career))));
        form.foot(backButton());
    }

    private void choose(TourStop stop) {
        Career career = menus.progress.career();
        if (stop.isOpen(career)) {
            start(new Mission.OnTour(stop));
        } else {
            link.cue(MenuCue.ERROR);
            link.tell(ChatLine.notice(
                    "Pass the matches before it first. " + TourStop.next(career).name() + " is next."));
        }
    }
}
