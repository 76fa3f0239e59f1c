package sirocco.ui.widget;

import java.util.function.DoubleSupplier;
import sirocco.core.overlay.Canvas;
import sirocco.ui.style.CrosshairMarks;

/** The crosshair over sunlit plaster, the sky and shade, opening now and then as in a burst. */
public record CrosshairPreview(CrosshairMarks marks, DoubleSupplier seconds) implements Aside {
    private static final int[] GROUNDS = {0xffd8c4a0, 0xff8fb4d8, 0xff2a2724};
    private static final float HEIGHT = 150;
    private static final float RESTING_SPREAD = 6;
    private static final float BURST_SPREAD = 14;

    @Override
    public void draw(Canvas canvas, float x, float y, float width) {
        float each = width / GROUNDS.length;
        float spread = RESTING_SPREAD + BURST_SPREAD * (float) Math.max(0, Math.sin(2 * seconds.getAsDouble()));
        for (int i = 0; i < GROUNDS.length; i++) {
            float middle = Math.round(x + (i + 0.5f) * each);
            canvas.box(x + i * each, y, each, HEIGHT, GROUNDS[i]);
            marks.surround(canvas, middle, y + HEIGHT / 2, spread, false);
            marks.centre(canvas, middle, y + HEIGHT / 2);
        }
    }
}
