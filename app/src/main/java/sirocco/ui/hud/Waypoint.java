package sirocco.ui.hud;

import org.joml.Vector2f;
import sirocco.core.overlay.Canvas;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;

/** Marks a point of the world for the course: a goal with a diamond and its distance, a target with a triangle. */
final class Waypoint {
    private static final float SIDE = 9;
    private static final float TURN = (float) Math.PI / 4;

    private final HudState situation;
    private final EdgeMark mark;

    Waypoint(HudState situation) {
        this.situation = situation;
        mark = new EdgeMark(situation);
    }

    void drawGoal(Canvas canvas, float x, float y, float z) {
        mark.place(canvas, x, y, z);
        canvas.shape(mark.at.x, mark.at.y, SIDE + 4, SIDE + 4, UiColours.PANEL).turn(TURN);
        canvas.shape(mark.at.x, mark.at.y, SIDE, SIDE, UiColours.SUN).turn(TURN);
        mark.caption(canvas, Vector2f.length(x - situation.eye.x, z - situation.eye.z));
    }

    /** It stays over its target and has no words, which would hide the head. */
    void drawTarget(Canvas canvas, float x, float y, float z) {
        Vector2f at = situation.projected;
        if (situation.project(canvas, x, y, z) && at.x > 0 && at.x < canvas.width()) {
            canvas.icon(Icons.TRIANGLE, at.x, at.y - SIDE, SIDE + 4, (float) Math.PI, UiColours.SUN);
        } else {
            drawGoal(canvas, x, y, z);
        }
    }
}
