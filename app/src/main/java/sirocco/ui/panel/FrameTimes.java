package sirocco.ui.panel;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;

import sirocco.core.loop.Clock;
import sirocco.core.overlay.Canvas;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** A bar for each of the last frames, with their rate, mean and worst. */
public final class FrameTimes {
    public static final float WIDTH = 224;
    public static final float HEIGHT = 92;

    private static final int FRAMES = 100;
    private static final float PLOT = 40;
    private static final float SMOOTH_MILLIS = 1000f / 60;

    private final Clock clock;
    private final float[] millis = new float[FRAMES];
    private final StringBuilder text = new StringBuilder();
    private long last;
    private long frames;

    /** It keeps its own time, since a frame's {@code dt} is clamped. */
    public FrameTimes(Clock clock) {
        this.clock = clock;
    }

    public void update() {
        long now = clock.nanos();
        millis[(int) (frames % FRAMES)] = frames == 0 ? 0 : (now - last) / 1e6f;
        frames++;
        last = now;
    }

    public void draw(Canvas canvas, float x, float y) {
        float sum = 0;
        float worst = 0;
        for (float frame : millis) {
            sum += frame;
            worst = Math.max(worst, frame);
        }
        float mean = Math.max(0.01f, sum / Math.max(1, Math.min(frames - 1, FRAMES)));
        UiElements.panel(canvas, x, y, WIDTH, HEIGHT);
        canvas.text(
                Labels.fresh(text).append(Math.round(1000 / mean)).append(" fps"),
                Fonts.FIGURE,
                x + 12,
                y + 20,
                LEFT,
                UiColours.TEXT);
        Labels.tenths(Labels.tenths(Labels.fresh(text), mean).append(" ms, worst "), worst);
        canvas.text(text, Fonts.SMALL, x + WIDTH - 12, y + 22, RIGHT, UiColours.SOFT);
        float top = Math.max(2 * SMOOTH_MILLIS, worst);
        float floor = y + HEIGHT - 12;
        for (int i = 0; i < FRAMES; i++) {
            float frame = millis[(int) ((frames + i) % FRAMES)];
            canvas.shape(
                    x + 13 + 2 * i,
                    floor - PLOT * frame / top / 2,
                    2,
                    PLOT * frame / top,
                    frame > 2 * mean ? UiColours.SUN : UiColours.FAINT);
        }
        canvas.box(x + 12, floor - PLOT * SMOOTH_MILLIS / top, 2 * FRAMES, 1, UiColours.FRIEND);
    }
}
