package sirocco.ui.menu;

import java.util.List;
import sirocco.core.session.Status;

/** Leaves a session. A host, whose going concerns everyone, is asked first. */
final class Departure {
    private Departure() {}

    /** @param going leaves the session, or quits */
    static void begin(Menus menus, Runnable going) {
        Status status = menus.link.status();
        if (status.kind != Status.Kind.HOST) {
            going.run();
            return;
        }
        int guests = Math.max(0, status.people.size() - 1);
        String text = guests == 0
                ? "Nobody else is here."
                : guests == 1 ? "One other person is here." : guests + " other people are here.";
        menus.open(new QuestionPage(
                menus, "End the game?", text, List.of(new QuestionPage.Answer("End it for everyone", going))));
    }
}
