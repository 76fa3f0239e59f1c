package sirocco.ui.menu;

import sirocco.core.session.Request;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** Asks a guest whose host is silent, and who reaches too few others to choose a new one, whether to go on alone. */
final class AlonePage extends Page {
    private static final int TEXT_LINES = 4;
    private static final float ANSWER_WIDTH = 300;

    AlonePage(Menus menus) {
        super(menus, "The host does not answer");
    }

    @Override
    void build(Form form) {
        form.line(Caption.paragraph(
                () -> "Either the host has gone or your own link is down. You can carry the match on as its host."
                        + " If the others turn up again, the smaller group joins the larger and takes its score.",
                TEXT_LINES));
        form.line(form.prefer(new Button("Keep trying", Button.Look.PLAIN, this::back).wide(ANSWER_WIDTH)));
        form.line(answer("Go on alone", new Request.GoOnAlone()));
        form.line(answer("Leave", new Request.Leave()));
    }

    @Override
    void follow() {
        if (!link.status().mayGoOnAlone) {
            menus.close();
        }
    }

    private Widget answer(String label, Request request) {
        return new Button(label, Button.Look.PLAIN, () -> {
                    menus.close();
                    link.request(request);
                })
                .wide(ANSWER_WIDTH);
    }
}
