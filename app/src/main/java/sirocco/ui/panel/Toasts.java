package sirocco.ui.panel;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.ChatLine;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Warnings and notes that must not be missed, shown over everything, a few at a time. */
public final class Toasts {
    private static final int SHOWN = 2;

    /** More than these wait only in the log. */
    private static final int KEPT = 12;

    private static final float WIDTH = 440;
    private static final float PADDING = 14;
    private static final float LETTERS_PER_SECOND = 22;
    private static final float LEAST_SECONDS = 3;

    private final List<ChatLine> lines = new ArrayList<>();
    private final float[] ages = new float[SHOWN];

    public void add(ChatLine line) {
        if (lines.size() < KEPT && !lines.contains(line)) {
            lines.add(line);
        }
    }

    public boolean showing() {
        return !lines.isEmpty();
    }

    public void update(float dt) {
        for (int i = 0; i < Math.min(SHOWN, lines.size()); i++) {
            ages[i] += dt;
            if (ages[i] > seconds(lines.get(i))) {
                lines.remove(i);
                System.arraycopy(ages, i + 1, ages, i, SHOWN - i - 1);
                ages[SHOWN - 1] = 0;
            }
        }
    }

    /** Stacks them upward from a bottom right corner. */
    public void draw(Canvas canvas, float right, float bottom) {
        float y = bottom;
        for (int i = 0; i < Math.min(SHOWN, lines.size()); i++) {
            ChatLine line = lines.get(i);
            float width = Math.min(WIDTH, canvas.measure(line.text(), Fonts.BODY) + 2 * PADDING + 8);
            float height = UiElements.paragraphHeight(canvas, line.text(), Fonts.BODY, width - 2 * PADDING) + PADDING;
            y -= height;
            canvas.opacity(UiElements.ramp(seconds(line), seconds(line) - 0.3, ages[i]));
            canvas.box(right - width, y, width, height, 0xf0181d24).round(2);
            canvas.box(
                    right - width,
                    y,
                    3,
                    height,
                    line.kind() == ChatLine.Kind.WARNING ? UiColours.SUN : UiColours.FRIEND);
            UiElements.paragraph(
                    canvas,
                    line.text(),
                    Fonts.BODY,
                    right - width + PADDING + 2,
                    y + 18,
                    width - 2 * PADDING,
                    UiColours.TEXT);
            y -= 6;
        }
        canvas.opacity(1);
    }

    private static float seconds(ChatLine line) {
        return LEAST_SECONDS + line.text().length() / LETTERS_PER_SECOND;
    }
}
