package sirocco.ui.widget;

import static sirocco.core.overlay.Canvas.LEFT;

import java.util.function.Supplier;
import sirocco.core.overlay.Canvas;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Words on a form that cannot be chosen. */
public final class Caption extends Widget {
    private final boolean heading;
    private final Supplier<? extends CharSequence> text;

    private Caption(boolean heading, Supplier<? extends CharSequence> text, float height) {
        super("");
        this.heading = heading;
        this.text = text;
        this.height = height;
    }

    public static Caption heading(String text) {
        return new Caption(true, () -> text, 28);
    }

    /** Text that may change, with room for so many lines. */
    public static Caption paragraph(Supplier<? extends CharSequence> text, int lines) {
        return new Caption(false, text, 16 + lines * Fonts.BODY.size() * UiElements.LEADING);
    }

    @Override
    protected boolean focusable() {
        return false;
    }

    @Override
    protected void draw(Canvas canvas, boolean focused) {
        if (heading) {
            canvas.text(text.get(), Fonts.CAPTION, x, y + height - 10, LEFT, UiColours.FAINT, width);
        } else {
            UiElements.paragraph(canvas, text.get(), Fonts.BODY, x, y + 18, width, UiColours.SOFT);
        }
    }
}
