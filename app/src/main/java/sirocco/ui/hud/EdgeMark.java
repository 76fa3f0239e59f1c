package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;

import org.joml.Vector2f;
import sirocco.core.overlay.Canvas;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;

/** Places a mark on a point in the street. One that is out of view waits on an oval, with an arrow toward its point. No two overlap. */
final class EdgeMark {
    /** The share of the picture that the oval spans. */
    private static final float OVAL = 0.62f;

    /** Half the room that a mark takes: on the oval, and in view with its words over and under it. */
    private static final float HALF_BARE = 18;

    private static final float HALF_WIDTH = 28;
    private static final float HALF_HEIGHT = 32;

    /** Where {@link #place} put the mark. */
    final Vector2f at = new Vector2f();

    private final HudState situation;
    private boolean outside;

    EdgeMark(HudState situation) {
        this.situation = situation;
    }

    void place(Canvas canvas, float x, float y, float z) {
        float middleX = canvas.width() / 2;
        float middleY = canvas.height() / 2;
        if (situation.project(canvas, x, y, z)) {
            at.set(situation.projected.x / middleX - 1, situation.projected.y / middleY - 1);
        } else {
            float bearing = situation.bearing(x, z);
            at.set(Math.sin(bearing), -Math.cos(bearing));
        }
        float out = at.length() / OVAL;
        outside = out > 1;
        at.div(Math.max(1, out)).add(1, 1).mul(middleX, middleY);
        if (outside) {
            situation.spacing.slide(at, middleX, middleY, OVAL * middleX, OVAL * middleY, HALF_BARE);
        } else {
            situation.spacing.stack(at, HALF_WIDTH, HALF_HEIGHT);
        }
    }

    /** Writes a word over a mark that is in view. */
    void title(Canvas canvas, String word) {
        if (!outside) {
            canvas.text(word, Fonts.CAPTION, at.x, at.y - 24, CENTRE, UiColours.TEXT);
        }
    }

    /** Draws the arrow beside the mark, or if it is in view its distance under it. */
    void caption(Canvas canvas, float metres) {
        if (outside) {
            float fromSights = at.distance(canvas.width() / 2, canvas.height() / 2);
            float dx = (at.x - canvas.width() / 2) / fromSights;
            float dy = (at.y - canvas.height() / 2) / fromSights;
            canvas.icon(Icons.CHEVRON, at.x + dx * 21, at.y + dy * 21, 11, (float) Math.atan2(dx, -dy), UiColours.TEXT);
        } else {
            canvas.text(
                    situation.text().append(Math.round(metres)).append(" m"),
                    Fonts.SMALL,
                    at.x,
                    at.y + 25,
                    CENTRE,
                    UiColours.TEXT);
        }
    }
}
