package sirocco.ui.hud;

import sirocco.core.event.Damage;
import sirocco.core.overlay.Canvas;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The cross that confirms a hit: white for the body, doubled and gold for the head, larger and red for a kill. */
final class HitMarker {
    private static final double HIT_SECONDS = 0.3;
    private static final double KILL_SECONDS = 0.55;
    private static final float DIAGONAL = (float) Math.sqrt(0.5);

    private final HudState situation;
    private double struck = HudState.LONG_AGO;
    private boolean headshot;
    private boolean killed;

    HitMarker(HudState situation) {
        this.situation = situation;
    }

    void hurt(Damage damage) {
        boolean mine = damage.actor == situation.snapshot.viewed && damage.victim != damage.actor;
        boolean killShowing = killed && situation.now - struck < KILL_SECONDS / 2;
        if (mine && (damage.killed || !killShowing)) {
            headshot = damage.headshot || (headshot && struck == situation.now);
            killed = damage.killed;
            struck = situation.now;
        }
    }

    void draw(Canvas canvas) {
        double age = situation.now - struck;
        double life = killed ? KILL_SECONDS : HIT_SECONDS;
        if (age >= life) {
            return;
        }
        canvas.opacity(UiElements.ramp(life, life / 2, age));
        float inner = (killed ? 11 : 8) + 3 * UiElements.settle(0, life / 2, age);
        float outer = inner + (killed ? 13 : 9);
        int colour = killed ? situation.alarm() : headshot ? UiColours.SUN : UiColours.TEXT;
        for (int corner = 0; corner < 4; corner++) {
            float dx = corner % 2 == 0 ? DIAGONAL : -DIAGONAL;
            float dy = corner < 2 ? DIAGONAL : -DIAGONAL;
            stroke(canvas, dx, dy, inner, outer, colour);
            if (headshot) {
                stroke(canvas, dx, dy, outer + 3, outer + 8, colour);
            }
        }
        canvas.opacity(1);
    }

    private void stroke(Canvas canvas, float dx, float dy, float from, float to, int colour) {
        float x = canvas.width() / 2;
        float y = canvas.height() / 2;
        float thickness = killed ? 2.8f : 2.2f;
        canvas.line(
                x + dx * (from - 1),
                y + dy * (from - 1),
                x + dx * (to + 1),
                y + dy * (to + 1),
                thickness + 2,
                UiColours.SHADE);
        canvas.line(x + dx * from, y + dy * from, x + dx * to, y + dy * to, thickness, colour);
    }
}
