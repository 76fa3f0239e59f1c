package sirocco.ui.panel;

import static sirocco.core.overlay.Canvas.LEFT;

import sirocco.core.overlay.Canvas;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.session.WatchReport;
import sirocco.ui.input.SessionLink;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** What a map maker gets under {@code play --watch}: the last save's mistakes, and a match that waits in plain view. */
public final class WatchPanel {
    private static final float MOST_WIDTH = 760;
    private static final float TOP = 110;
    private static final float PADDING = 18;
    private static final int MOST_LINES = 12;

    /** A new match runs for this long before it waits, so that the player stands with their gun drawn. */
    private static final float SETTLING_SECONDS = 1;

    private final SessionLink link;
    private WatchReport report = WatchReport.OFF;
    private float playedFor;

    public WatchPanel(SessionLink link) {
        this.link = link;
    }

    public void take(WatchReport latest) {
        report = latest;
        playedFor = latest.mistakes().isEmpty() ? 0 : playedFor;
    }

    public boolean watching() {
        return report.watching();
    }

    /** Stops the match while the player is in their editor, with no menu in front of it. */
    public void update(float dt, boolean away, boolean inMenus) {
        boolean playing = watching() && link.status().phase == Status.Phase.PLAYING;
        playedFor = playing ? playedFor + dt : 0;
        boolean wait = away && playedFor >= SETTLING_SECONDS;
        if (playing && !inMenus && wait != link.status().paused) {
            link.request(new Request.Pause(wait));
        }
    }

    public void draw(Canvas canvas) {
        String mistakes = report.mistakes();
        if (mistakes.isEmpty()) {
            return;
        }
        float width = Math.min(MOST_WIDTH, canvas.width() - 2 * PADDING);
        float left = (canvas.width() - width) / 2;
        float room = width - 2 * PADDING;
        float height = Math.min(
                UiElements.paragraphHeight(canvas, mistakes, Fonts.BODY, room),
                (MOST_LINES + 1) * Fonts.BODY.size() * UiElements.LEADING);
        canvas.box(left, TOP, width, height + 56, 0xf0181d24).round(2);
        canvas.box(left, TOP, 3, height + 56, UiColours.ALARM);
        canvas.text("The save was not taken", Fonts.LABEL, left + PADDING, TOP + 24, LEFT, UiColours.ALARM);
        UiElements.paragraph(canvas, mistakes, Fonts.BODY, left + PADDING, TOP + 54, room, UiColours.TEXT, MOST_LINES);
    }
}
