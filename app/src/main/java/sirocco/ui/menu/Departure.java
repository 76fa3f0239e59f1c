package sirocco.ui.menu;

import java.util.List;
import sirocco.core.session.Request;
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
        QuestionPage.Answer end = answer(menus, "End it for everyone", new Request.Leave(), going);
        if (status.successor.isEmpty()) {
            String why = guests == 0 ? "" : " Nobody can take the game over.";
            menus.open(new QuestionPage(menus, "End the game?", text + why, List.of(end)));
        } else {
            QuestionPage.Answer handOver = answer(menus, "Hand it over", new Request.HandOver(), going);
            String heir = " If you hand the game over, it goes on with " + status.successor + " as the host.";
            menus.open(new QuestionPage(menus, "End the game?", text + heir, List.of(handOver, end)));
        }
    }

    private static QuestionPage.Answer answer(Menus menus, String label, Request way, Runnable going) {
        return new QuestionPage.Answer(label, () -> {
            menus.link.request(way);
            going.run();
        });
    }
}
