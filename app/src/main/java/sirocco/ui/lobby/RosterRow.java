package sirocco.ui.lobby;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import org.jspecify.annotations.Nullable;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.Stencil;
import sirocco.core.session.Participant;
import sirocco.core.session.Status;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Widget;

/** One seat of a team in the lobby: a person with their mark and ping, a bot, or nobody yet. */
final class RosterRow extends Widget {
    private static final float MARK_ROOM = 74;

    private final Status status;
    private final @Nullable Participant person;
    private final boolean ready;
    private final int colour;
    private final Runnable deed;
    private final StringBuilder ping = new StringBuilder();

    private RosterRow(
            String label, Status status, @Nullable Participant person, boolean ready, int colour, Runnable deed) {
        super(label);
        this.status = status;
        this.person = person;
        this.ready = ready;
        this.colour = colour;
        this.deed = deed;
    }

    static RosterRow of(Status status, Participant person, boolean ready, int colour, Runnable deed) {
        return new RosterRow(person.name(), status, person, ready, colour, deed);
    }

    /** A bot's seat, or with an empty label a free one. */
    static RosterRow filler(Status status, String label) {
        return new RosterRow(label, status, null, false, UiColours.RULE, () -> {});
    }

    RosterRow tall(float units) {
        height = units;
        return this;
    }

    @Override
    protected boolean focusable() {
        return person != null;
    }

    @Override
    protected void activate() {
        deed.run();
    }

    @Override
    protected void draw(Canvas canvas, boolean focused) {
        canvas.box(x, y, width, height, faded(UiColours.NIGHT, 0.7f));
        if (person != null) {
            drawPerson(canvas, person, focused);
            return;
        }
        canvas.box(x, y, width, height, faded(UiColours.TEXT, label.isEmpty() ? 0.02f : 0.045f));
        if (!label.isEmpty()) {
            canvas.box(x, y, 3, height, colour);
            canvas.text(label, Fonts.SMALL, x + PADDING, middle(), LEFT, faded(UiColours.TEXT, 0.4f));
        }
    }

    private void drawPerson(Canvas canvas, Participant who, boolean focused) {
        boolean self = who.id() == status.id;
        canvas.box(x, y, width, height, faded(focused ? UiColours.SUN : colour, focused ? 0.34f : 0.24f))
                .fadeRight(faded(focused ? UiColours.SUN : colour, 0.07f));
        canvas.box(x, y, 3, height, focused ? UiColours.SUN : colour);
        float marks = valueRight() - MARK_ROOM;
        float pingWidth = who.host() ? 0 : drawPing(canvas, who, marks);
        int ink = !who.connected() ? UiColours.FAINT : self ? UiColours.SUN : UiColours.TEXT;
        canvas.text(who.name(), Fonts.NAME, x + PADDING, middle(), LEFT, ink, marks - pingWidth - x - PADDING - 8);
        if (!who.connected()) {
            canvas.text("Away", Fonts.CAPTION, valueRight(), middle(), RIGHT, UiColours.ALARM);
        } else if (who.host()) {
            drawMark(canvas, Icons.STAR, "Host", UiColours.SUN);
        } else if (ready) {
            drawMark(canvas, Icons.TICK, "Ready", UiColours.GO);
        } else {
            canvas.disc(valueRight() - 6, middle(), 6, UiColours.FAINT).outline(1.5f);
        }
    }

    private float drawPing(Canvas canvas, Participant who, float right) {
        Labels.fresh(ping).append(status.pings[who.id()]).append(" ms");
        return canvas.text(ping, Fonts.SMALL, right, middle(), RIGHT, UiColours.FAINT);
    }

    private void drawMark(Canvas canvas, Stencil icon, String word, int ink) {
        canvas.icon(icon, valueRight() - 6, middle(), 13, ink);
        canvas.text(word, Fonts.CAPTION, valueRight() - 19, middle(), RIGHT, ink);
    }
}
