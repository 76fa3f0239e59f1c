package sirocco.ui.hud;

import org.joml.Vector2f;
import sirocco.core.overlay.Canvas;
import sirocco.ui.style.UiColours;

/** Marks a point of the world with a diamond, and its distance. */
final class Waypoint {
    private static final float SIDE = 9;
    private static final float TURN = (float) Math.PI / 4;

    private final HudState situation;
    private final EdgeMark mark;

    Waypoint(HudState situation) {
        this.situation = situation;
        mark = new EdgeMark(situation);
    }

    void draw(Canvas canvas, float x, float y, float z, int colour) {
        mark.place(canvas, x, y, z);
        canvas.shape(mark.at.x, mark.at.y, SIDE + 4, SIDE + 4, UiColours.PANEL).turn(TURN);
        canvas.shape(mark.at.x, mark.at.y, SIDE, SIDE, colour).turn(TURN);
        mark.caption(canvas, Vector2f.length(x - situation.eye.x, z - situation.eye.z));
    }
}
