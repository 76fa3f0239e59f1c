package sirocco.ui.panel;

import static sirocco.core.overlay.Canvas.LEFT;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.core.window.Key;
import sirocco.core.window.MenuCue;
import sirocco.core.window.Stroke;
import sirocco.ui.input.SessionLink;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.TextEdit;

/** The last lines of chat over the health bar, and the line being typed. */
public final class ChatBox {
    private static final int KEPT = 12;
    private static final float SECONDS = 9;
    private static final float MOST_WIDTH = 390;

    /** It keeps this far from the middle of the picture, where cards appear. */
    private static final float CLEARANCE = 210;

    private static final float MARGIN = 28;

    /** From the bottom of the picture to the line being typed. */
    private static final float RAISED = 132;

    private static final float MOST_HEIGHT = 176;

    /** The first {@code named} letters of the text are the speaker. */
    private record Line(String text, int named, int colour, double at) {}

    private final SessionLink link;
    private final TextEdit edit;
    private final List<Line> lines = new ArrayList<>();
    private double now;
    private boolean typing;
    private boolean teamOnly;

    /** The key that opens the box goes on to type its letter, which is not wanted. */
    private boolean justOpened;

    public ChatBox(SessionLink link) {
        this.link = link;
        edit = new TextEdit(Request.Say.MAX_LENGTH, false, link::paste);
    }

    public void add(ChatLine line) {
        boolean team = line.kind() == ChatLine.Kind.TEAM;
        String speaker = line.speaker().isEmpty() ? "" : (team ? "[Team] " : "") + line.speaker() + ":  ";
        lines.add(0, new Line(speaker + line.text(), speaker.length(), team ? UiColours.FRIEND : UiColours.SUN, now));
        if (lines.size() > KEPT) {
            lines.remove(KEPT);
        }
        if (!speaker.isEmpty()) {
            link.cue(MenuCue.MESSAGE);
        }
    }

    public boolean typing() {
        return typing;
    }

    public void open(boolean toTeam) {
        typing = true;
        teamOnly = toTeam;
        justOpened = true;
        edit.set("");
    }

    public void take(Stroke stroke) {
        boolean stray = justOpened && stroke.key == null;
        justOpened = false;
        if (stroke.key == Key.ESCAPE || stroke.key == Key.PAD_B) {
            typing = false;
        } else if (stroke.key == Key.TAB) {
            teamOnly = !teamOnly;
        } else if ((stroke.key == Key.ENTER || stroke.key == Key.NUMPAD_ENTER) && !stroke.repeat) {
            typing = false;
            if (!edit.text().isBlank()) {
                link.request(new Request.Say(edit.text().strip(), teamOnly));
            }
        } else if (!stray) {
            edit.take(stroke);
        }
    }

    public void update(float dt) {
        now += dt;
        justOpened = false;
        typing &= link.inSession();
        if (!link.networked() && !link.inSession()) {
            lines.clear();
        }
    }

    /** {@code raise} lifts it over something along the bottom. */
    public void draw(Canvas canvas, float raise) {
        float bottom = canvas.height() - RAISED - raise;
        if (typing) {
            UiElements.panel(canvas, MARGIN, bottom - 14, width(canvas), 28);
            float label = canvas.text(
                    teamOnly ? "Team" : "All",
                    Fonts.CAPTION,
                    MARGIN + 10,
                    bottom,
                    LEFT,
                    teamOnly ? UiColours.FRIEND : UiColours.SUN);
            edit.draw(canvas, MARGIN + label + 20, bottom, width(canvas) - label - 30, true);
        }
        drawLines(canvas, MARGIN, bottom - 16, width(canvas), MOST_HEIGHT - 16, !typing);
    }

    /** The last lines, however old, upward from a bottom left corner. */
    public void drawLog(Canvas canvas, float x, float bottom, float width, float height) {
        drawLines(canvas, x, bottom, width, height, false);
    }

    private void drawLines(Canvas canvas, float x, float bottom, float width, float height, boolean fading) {
        float y = bottom;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            float strength = fading ? UiElements.ramp(SECONDS, SECONDS - 1, now - line.at()) : 1;
            y -= UiElements.paragraphHeight(canvas, line.text(), Fonts.NAME, width);
            if (strength == 0 || bottom - y > height) {
                break;
            }
            canvas.opacity(strength);
            draw(canvas, line, x, y + 10, width);
        }
        canvas.opacity(1);
    }

    private static void draw(Canvas canvas, Line line, float left, float top, float width) {
        String text = line.text();
        float y = top;
        for (int from = 0; from < text.length(); y += Fonts.NAME.size() * UiElements.LEADING) {
            int to = UiElements.lineEnd(canvas, text, from, Fonts.NAME, width);
            int split = Math.max(from, Math.min(to, line.named()));
            canvas.span(text, from, split, Fonts.NAME, left, y, line.colour());
            float x = left + canvas.measure(text, from, split, Fonts.NAME);
            canvas.span(text, split, to, Fonts.NAME, x, y, line.named() == 0 ? UiColours.SOFT : UiColours.TEXT);
            from = to;
        }
    }

    private static float width(Canvas canvas) {
        return Math.min(MOST_WIDTH, canvas.width() / 2 - CLEARANCE - MARGIN);
    }
}
