package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;

import org.joml.Vector2f;
import org.joml.Vector3f;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.Activity;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.Row;
import sirocco.core.view.Units;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The objectives, marked where they stand; and under the compass, the one that the player is on or carries. */
final class Objectives {
    /** How high a mark floats, in metres: over ground, over a head or a standing flag, and over a thing that lies. */
    private static final float OVER_GROUND = 4;

    private static final float OVER_SITE = 2.4f;
    private static final float OVER_HEAD = 2.9f;
    private static final float OVER_THING = 0.7f;

    /** Eyes higher than this over an objective are on another floor. */
    private static final float STOREY_METRES = 3;

    private static final float NOTICE_Y = HudState.MARGIN + 92;

    private final HudState situation;
    private final ObjectiveBadges badges;
    private final EdgeMark edge;
    private final Vector3f place = new Vector3f();

    Objectives(HudState situation) {
        this.situation = situation;
        badges = new ObjectiveBadges(situation);
        edge = new EdgeMark(situation);
    }

    void draw(Canvas canvas) {
        if (MatchPhase.of(situation.state()) == MatchPhase.ROUND_OVER) {
            return;
        }
        for (int i = 0; i < situation.objectives(); i++) {
            if (!badges.isMarked(i)) {
                continue;
            }
            Row<ObjectiveField> row = situation.objective(i);
            locate(row);
            float distance = Vector2f.length(place.x - situation.eye.x, place.z - situation.eye.z);
            if (distance >= Units.real(row.get(ObjectiveField.RADIUS))
                    || Math.abs(situation.eye.y - place.y) >= STOREY_METRES) {
                mark(canvas, i, place.y + heightOfMark(row), distance);
            } else if (row.get(ObjectiveField.KIND) == ObjectiveField.ZONE) {
                standingOn(canvas, i);
            }
        }
        if (situation.following() && MatchPhase.of(situation.state()) == MatchPhase.LIVE) {
            carrying(canvas, situation.state().objectiveCarriedBy(situation.snapshot.viewed));
        }
    }

    /** A carried one moves as smoothly as its carrier. */
    private void locate(Row<ObjectiveField> row) {
        if (ObjectiveState.of(row) == ObjectiveState.CARRIED) {
            place.set(situation.snapshot.players.get(row.get(ObjectiveField.CARRIER)).position);
        } else {
            place.set(
                    Units.real(row.get(ObjectiveField.X)),
                    Units.real(row.get(ObjectiveField.Y)),
                    Units.real(row.get(ObjectiveField.Z)));
        }
    }

    private static float heightOfMark(Row<ObjectiveField> row) {
        return switch (row.get(ObjectiveField.KIND)) {
            case ObjectiveField.ZONE -> OVER_GROUND;
            case ObjectiveField.SITE, ObjectiveField.SHOP -> OVER_SITE;
            case ObjectiveField.BOMB -> ObjectiveState.of(row) == ObjectiveState.CARRIED ? OVER_HEAD : OVER_THING;
            default -> OVER_HEAD;
        };
    }

    /** It fades near the sights, so that it hides nobody. */
    private void mark(Canvas canvas, int index, float height, float distance) {
        edge.place(canvas, place.x, height, place.z);
        float fromSights = edge.at.distance(canvas.width() / 2, canvas.height() / 2);
        canvas.opacity((0.5f + 0.45f * UiElements.ramp(30, 90, fromSights)) * (1 - 0.5f * situation.viewed().aim));
        badges.draw(canvas, index, edge.at.x, edge.at.y, 12);
        edge.caption(canvas, distance);
        edge.title(canvas, badges.task(index));
        canvas.opacity(1);
    }

    private void standingOn(Canvas canvas, int index) {
        Row<ObjectiveField> zone = situation.objective(index);
        if (zone.is(ObjectiveField.CONTESTED)) {
            notice(canvas, index, "Contested", UiColours.SUN);
        } else {
            boolean ours = zone.get(ObjectiveField.OWNER) == situation.side();
            notice(canvas, index, ours ? "Holding" : "Capturing", UiColours.TEXT);
        }
    }

    private void carrying(Canvas canvas, int index) {
        if (index == ObjectiveField.NO_ROW || Activity.of(situation.viewed().row) == Activity.WORK) {
            return;
        }
        if (situation.objective(index).get(ObjectiveField.KIND) == ObjectiveField.BOMB) {
            notice(canvas, index, "Carrying the bomb", UiColours.TEXT);
        } else if (captureMustWait()) {
            notice(canvas, index, "Our flag must be home to capture", UiColours.SUN);
        } else {
            notice(canvas, index, "Carrying the flag", UiColours.TEXT);
        }
    }

    private boolean captureMustWait() {
        for (int i = 0; i < situation.objectives(); i++) {
            Row<ObjectiveField> row = situation.objective(i);
            if (row.get(ObjectiveField.OWNER) == situation.viewed().row.team()
                    && ObjectiveState.of(row) != ObjectiveState.HOME) {
                return situation.mode.flags().orElseThrow().needsOwnFlag();
            }
        }
        return false;
    }

    private void notice(Canvas canvas, int index, String words, int colour) {
        if (situation.medalsShown) {
            return;
        }
        badges.draw(canvas, index, canvas.width() / 2, NOTICE_Y, 19);
        canvas.shape(canvas.width() / 2, NOTICE_Y + 38, canvas.measure(words, Fonts.LABEL) + 16, 22, UiColours.PANEL)
                .round(3);
        canvas.text(words, Fonts.LABEL, canvas.width() / 2, NOTICE_Y + 38, CENTRE, colour);
    }
}
