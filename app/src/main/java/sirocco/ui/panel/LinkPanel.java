package sirocco.ui.panel;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.overlay.Canvas;
import sirocco.core.session.NetGraph;
import sirocco.core.session.Status;
import sirocco.ui.input.SessionLink;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The state of the connection: a graph on request, and a note whenever it is down. */
public final class LinkPanel {
    private static final float PLOT = 34;
    private static final int LEAST_PING_SHOWN = 100;

    private final SessionLink link;
    private final StringBuilder text = new StringBuilder();

    public LinkPanel(SessionLink link) {
        this.link = link;
    }

    /** Ten seconds of ping as bars, with lost packets hanging from the top and corrections marked beneath. */
    public void drawGraph(Canvas canvas, float x, float y) {
        NetGraph graph = link.status().graph;
        UiElements.panel(canvas, x, y, FrameTimes.WIDTH, FrameTimes.HEIGHT);
        canvas.text(
                Labels.fresh(text).append(graph.pingMillis).append(" ms"),
                Fonts.FIGURE,
                x + 12,
                y + 20,
                LEFT,
                UiColours.TEXT);
        float right = x + FrameTimes.WIDTH - 12;
        canvas.text(
                Labels.tenths(Labels.fresh(text), 100 * graph.loss).append("% lost"),
                Fonts.SMALL,
                right,
                y + 14,
                RIGHT,
                UiColours.ALARM);
        canvas.text(
                Labels.fresh(text).append(graph.corrections).append(" corrected"),
                Fonts.SMALL,
                right,
                y + 29,
                RIGHT,
                UiColours.SUN);
        int top = LEAST_PING_SHOWN;
        for (int ping : graph.pingHistory) {
            top = Math.max(top, ping);
        }
        float floor = y + FrameTimes.HEIGHT - 16;
        for (int i = 0; i < NetGraph.SAMPLES; i++) {
            float at = x + 13 + 2 * i;
            float ping = Math.max(1, PLOT * graph.pingHistory[i] / top);
            canvas.shape(at, floor - ping / 2, 2, ping, faded(UiColours.FRIEND, 0.7f));
            if (graph.lossHistory[i] > 0) {
                float lost = Math.max(2, PLOT * graph.lossHistory[i]);
                canvas.shape(at, floor - PLOT + lost / 2, 2, lost, UiColours.ALARM);
            }
            if (graph.correctionHistory[i] > 0) {
                canvas.shape(at, floor + 5, 2, 5, UiColours.SUN);
            }
        }
    }

    public void drawOutage(Canvas canvas, double seconds) {
        if (link.status().phase != Status.Phase.RECONNECTING) {
            return;
        }
        float x = canvas.width() / 2 - 230;
        float y = canvas.height() * 0.3f;
        float turn = (float) (seconds * 5 % (2 * Math.PI));
        String note = link.status().note;
        UiElements.panel(canvas, x, y, 460, 52 + UiElements.paragraphHeight(canvas, note, Fonts.BODY, 380));
        canvas.disc(x + 32, y + 34, 13, UiColours.RULE).outline(3);
        canvas.disc(x + 32, y + 34, 13, UiColours.SUN).outline(3).sector(turn, turn + 1.6f);
        canvas.text(
                link.status().changingHost ? "Changing host" : "Reconnecting",
                Fonts.HEADING,
                x + 62,
                y + 24,
                LEFT,
                UiColours.TEXT);
        UiElements.paragraph(canvas, note, Fonts.BODY, x + 62, y + 50, 380, UiColours.SOFT);
    }
}
