package sirocco.ui.progress;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.content.Content;
import sirocco.core.overlay.Canvas;
import sirocco.ui.career.PastMatch;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Aside;

/** The last matches as bars of kills per death, coloured by result, under a line of their running mean; then the latest few. */
public final class FormChart implements Aside {
    private static final int BARS = 20;
    private static final int MEAN_OVER = 5;
    private static final float HEIGHT = 150;
    private static final float AXIS = 22;
    private static final float PITCH = 30;

    private record Latest(PastMatch.Result result, String place, String figures) {}

    private final List<PastMatch> matches;
    private final float[] means;
    private final List<Latest> latest = new ArrayList<>();
    private final int top;
    private final String topLabel;

    public FormChart(List<PastMatch> form, Content content) {
        int first = Math.max(0, form.size() - BARS);
        matches = form.subList(first, form.size());
        means = new float[matches.size()];
        for (int i = 0; i < means.length; i++) {
            List<PastMatch> span = form.subList(Math.max(0, first + i + 1 - MEAN_OVER), first + i + 1);
            means[i] = (float) span.stream()
                    .mapToDouble(PastMatch::killsPerDeath)
                    .average()
                    .orElse(0);
            PastMatch past = matches.get(i);
            latest.add(
                    0,
                    new Latest(
                            past.result(),
                            CareerText.place(past.match(), content),
                            past.kills() + " / " + past.deaths()));
        }
        top = (int) Math.max(
                2,
                Math.ceil(matches.stream()
                        .mapToDouble(PastMatch::killsPerDeath)
                        .max()
                        .orElse(0)));
        topLabel = String.valueOf(top);
    }

    @Override
    public void draw(Canvas canvas, float x, float y, float width) {
        canvas.text("Form", Fonts.HEADING, x, y + 12, LEFT, UiColours.TEXT);
        canvas.text("Kills per death", Fonts.CAPTION, x + width, y + 14, RIGHT, UiColours.FAINT);
        UiElements.panel(canvas, x, y + 36, width, HEIGHT + 56);
        float floor = y + 52 + HEIGHT;
        float left = x + 10 + AXIS;
        float across = width - AXIS - 24;
        drawRule(canvas, "0", left, floor, across);
        if (HEIGHT / top > Fonts.SMALL.size()) {
            drawRule(canvas, "1", left, floor - HEIGHT / top, across);
        }
        drawRule(canvas, topLabel, left, floor - HEIGHT, across);
        if (matches.isEmpty()) {
            canvas.text(
                    "Finish a match to begin",
                    Fonts.BODY,
                    x + width / 2,
                    floor - 0.75f * HEIGHT,
                    CENTRE,
                    UiColours.SOFT);
        }
        drawBars(canvas, left, floor, across);
        drawLegend(canvas, left, floor + 21);
        float row = floor + 66;
        for (int i = 0; i < latest.size() && row < canvas.height() - 48; i++, row += PITCH) {
            Latest past = latest.get(i);
            canvas.box(x, row - 11, 3, 22, colourOf(past.result()));
            canvas.text(past.place(), Fonts.BODY, x + 14, row, LEFT, UiColours.SOFT, width - 84);
            canvas.text(past.figures(), Fonts.NAME, x + width, row, RIGHT, UiColours.TEXT);
        }
    }

    private void drawBars(Canvas canvas, float left, float floor, float width) {
        float pitch = width / BARS;
        for (int i = 0; i < matches.size(); i++) {
            float height = Math.max(2, HEIGHT * (float) matches.get(i).killsPerDeath() / top);
            int colour = colourOf(matches.get(i).result());
            canvas.box(left + i * pitch + 2, floor - height, pitch - 4, height, colour)
                    .fadeDown(faded(colour, 0.45f));
        }
        for (int i = 1; i < means.length; i++) {
            float from = floor - HEIGHT * Math.min(1, means[i - 1] / top);
            float to = floor - HEIGHT * Math.min(1, means[i] / top);
            canvas.line(left + (i - 0.5f) * pitch, from, left + (i + 0.5f) * pitch, to, 2, UiColours.TEXT);
        }
    }

    private static void drawRule(Canvas canvas, String label, float x, float y, float width) {
        canvas.box(x, y, width, 1, UiColours.RULE);
        canvas.text(label, Fonts.SMALL, x - 8, y, RIGHT, UiColours.FAINT);
    }

    private static void drawLegend(Canvas canvas, float left, float y) {
        float x = left;
        x += drawKey(canvas, "Won", x, y, 8, colourOf(PastMatch.Result.WIN));
        x += drawKey(canvas, "Lost", x, y, 8, colourOf(PastMatch.Result.LOSS));
        x += drawKey(canvas, "Neither", x, y, 8, colourOf(PastMatch.Result.DRAW));
        drawKey(canvas, "Mean of five", x, y, 2, UiColours.TEXT);
    }

    private static float drawKey(Canvas canvas, String label, float x, float y, float height, int colour) {
        canvas.box(x, y - height / 2, 8, height, colour);
        return canvas.text(label, Fonts.SMALL, x + 13, y, LEFT, UiColours.FAINT) + 26;
    }

    private static int colourOf(PastMatch.Result result) {
        return switch (result) {
            case WIN -> UiColours.SUN;
            case DRAW -> UiColours.FRIEND;
            case LOSS -> UiColours.FAINT;
        };
    }
}
