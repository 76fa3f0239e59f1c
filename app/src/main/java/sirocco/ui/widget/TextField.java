package sirocco.ui.widget;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.function.Consumer;
import sirocco.core.overlay.Canvas;
import sirocco.core.window.Stroke;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;

/** A row that is typed into. The first click selects all of it. */
public final class TextField extends Widget {
    private final TextEdit edit;
    private final String placeholder;
    private final Consumer<String> change;
    private Runnable submit = () -> {};
    private boolean engaged;

    public TextField(String label, TextEdit edit, String placeholder, Consumer<String> change) {
        super(label);
        this.edit = edit;
        this.placeholder = placeholder;
        this.change = change;
    }

    /** What Enter does. */
    public TextField onEnter(Runnable deed) {
        submit = deed;
        return this;
    }

    @Override
    protected void click(float pointerX) {
        edit.selectAll(!engaged);
        engaged = true;
    }

    @Override
    protected void activate() {
        leave();
        submit.run();
    }

    @Override
    protected boolean take(Stroke stroke) {
        if (!engaged && (stroke.key == null || stroke.paste)) {
            edit.selectAll(true);
        }
        if (!edit.take(stroke)) {
            return false;
        }
        engaged = true;
        change.accept(edit.text().strip());
        return true;
    }

    @Override
    protected boolean engaged() {
        return engaged;
    }

    @Override
    protected void leave() {
        engaged = false;
        edit.selectAll(false);
    }

    @Override
    protected void draw(Canvas canvas, boolean focused) {
        drawRow(canvas, focused);
        float room = valueRight() - valueLeft();
        canvas.box(valueLeft(), y + 6, room, height - 12, UiColours.PANEL).round(2);
        canvas.box(valueLeft(), y + 6, room, height - 12, engaged ? UiColours.SUN : UiColours.RULE)
                .round(2)
                .outline(1);
        if (edit.empty()) {
            canvas.text(
                    placeholder, Fonts.BODY, valueLeft() + 12, middle(), LEFT, faded(UiColours.TEXT, 0.35f), room - 16);
        }
        edit.draw(canvas, valueLeft() + 8, middle(), room - 16, focused);
    }
}
