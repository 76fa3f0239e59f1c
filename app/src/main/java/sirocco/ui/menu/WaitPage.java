package sirocco.ui.menu;

import sirocco.core.overlay.Canvas;
import sirocco.core.session.Request;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Form;

/** Stands in front while a host is being reached. */
final class WaitPage extends Page {
    private static final float RADIANS_PER_SECOND = 5;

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
        float turn = menus.age() * RADIANS_PER_SECOND;
        canvas.disc(x, 64, 12, UiColours.RULE).outline(3);
        canvas.disc(x, 64, 12, UiColours.SUN).outline(3).sector(turn, turn + 1.6f);
    }
}
