package sirocco.ui.menu;

import sirocco.core.overlay.Canvas;
import sirocco.core.session.Request;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Form;

/** Stands in front while a host is being reached. */
final class WaitPage extends Page {
    WaitPage(Menus menus) {
        super(menus, "Connecting");
    }

    @Override
    void build(Form form) {
        form.line(Caption.paragraph(() -> link.status().note, 4));
        form.foot(new Button("Cancel", Button.Look.PLAIN, this::back));
    }

    @Override
    void back() {
        link.request(new Request.Leave());
    }

    @Override
    void drawBehind(Canvas canvas) {
        super.drawBehind(canvas);
        float x = focus.form().left() + canvas.measure(title(), Fonts.TITLE) + 32;
        UiElements.spinner(canvas, x, 64, 12, menus.age());
    }
}
