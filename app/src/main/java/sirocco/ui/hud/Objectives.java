package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.faded;

import org.joml.Vector2f;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.view.Units;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The objectives, marked where they stand, and the capture of the one that the player is on. */
final class Objectives {
    private static final float MARK_METRES_UP = 4;

    /** Eyes higher than this over an objective are on another floor. */
    private static final float STOREY_METRES = 3;

    /** Marks of objectives out of view wait on an oval of this share of the picture. */
    private static final float OVAL = 0.62f;

    private final HudState situation;

    Objectives(HudState situation) {
        this.situation = situation;
    }

    /** An objective's letter in its holder's colour, ringed by how far it has been taken. */
    static void badge(Canvas canvas, HudState situation, int index, float x, float y, float radius) {
        Row<ObjectiveField> zone = situation.state().objectives.get(index);
        int owner = zone.get(ObjectiveField.OWNER);
        int colour = situation.colourOf(owner);
        boolean enemys = owner >= 0 && owner != situation.side();
        // An enemy's is a diamond, so that colour is not all that tells them apart.
        float side = radius * (enemys ? 1.7f : 2);
        float corner = enemys ? 2 : radius;
        canvas.shape(x, y, side, side, faded(UiColours.NIGHT, 0.7f))
                .round(corner)
                .turn((float) Math.PI / 4);
        canvas.shape(x, y, side, side, colour)
                .round(corner)
                .turn((float) Math.PI / 4)
                .outline(1.4f);
        if (zone.get(ObjectiveField.TAKER) >= 0) {
            UiElements.dial(
                    canvas,
                    x,
                    y,
                    radius + 4,
                    3,
                    Units.real(zone.get(ObjectiveField.PROGRESS)),
                    situation.colourOf(zone.get(ObjectiveField.TAKER)));
        }
        canvas.text(Labels.objective(index), radius < 11 ? Fonts.CAPTION : Fonts.LABEL, x, y, CENTRE, colour);
    }

    void draw(Canvas canvas) {
        for (int i = 0; i < situation.objectives(); i++) {
            Row<ObjectiveField> objective = situation.state().objectives.get(i);
            float x = Units.real(objective.get(ObjectiveField.X));
            float y = Units.real(objective.get(ObjectiveField.Y));
            float z = Units.real(objective.get(ObjectiveField.Z));
            float distance = Vector2f.length(x - situation.eye.x, z - situation.eye.z);
            if (distance < Units.real(objective.get(ObjectiveField.RADIUS))
                    && Math.abs(situation.eye.y - y) < STOREY_METRES) {
                standingOn(canvas, i);
            } else {
                mark(canvas, i, x, y + MARK_METRES_UP, z, distance);
            }
        }
    }

    private void mark(Canvas canvas, int index, float x, float y, float z, float distance) {
        float middleX = canvas.width() / 2;
        float middleY = canvas.height() / 2;
        Vector2f at = situation.projected;
        if (situation.project(canvas, x, y, z)) {
            at.set(at.x / middleX - 1, at.y / middleY - 1);
        } else {
            float bearing = situation.bearing(x, z);
            at.set(Math.sin(bearing), -Math.cos(bearing));
        }
        float out = at.length() / OVAL;
        at.div(Math.max(1, out)).add(1, 1).mul(middleX, middleY);
        float fromSights = at.distance(middleX, middleY);
        canvas.opacity((0.3f + 0.65f * UiElements.ramp(30, 90, fromSights)) * (1 - 0.5f * situation.viewed().aim));
        badge(canvas, situation, index, at.x, at.y, 12);
        if (out > 1) {
            float dx = (at.x - middleX) / fromSights;
            float dy = (at.y - middleY) / fromSights;
            canvas.icon(Icons.CHEVRON, at.x + dx * 21, at.y + dy * 21, 11, (float) Math.atan2(dx, -dy), UiColours.TEXT);
        } else {
            canvas.text(
                    situation.text().append(Math.round(distance)).append(" m"),
                    Fonts.SMALL,
                    at.x,
                    at.y + 25,
                    CENTRE,
                    UiColours.TEXT);
        }
        canvas.opacity(1);
    }

    private void standingOn(Canvas canvas, int index) {
        Row<ObjectiveField> zone = situation.state().objectives.get(index);
        int side = situation.side();
        String state = zone.is(ObjectiveField.CONTESTED)
                ? "Contested"
                : zone.get(ObjectiveField.OWNER) == side ? "Holding" : "Capturing";
        float x = canvas.width() / 2;
        float y = HudState.MARGIN + 92;
        badge(canvas, situation, index, x, y, 19);
        canvas.text(
                state,
                Fonts.LABEL,
                x,
                y + 38,
                CENTRE,
                zone.is(ObjectiveField.CONTESTED) ? UiColours.SUN : UiColours.TEXT);
    }
}
