package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.Row;
import sirocco.core.view.Units;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** An objective row as the HUD's side knows it: whether it is marked at all, its sign, and what there is to do about it. */
final class ObjectiveBadges {
    private final HudState situation;

    ObjectiveBadges(HudState situation) {
        this.situation = situation;
    }

    /** Defenders do not see the bomb until it is planted. A base is marked only for whoever is bringing a flag to it. */
    boolean isMarked(int index) {
        Row<ObjectiveField> row = situation.objective(index);
        ObjectiveState state = ObjectiveState.of(row);
        int owner = row.get(ObjectiveField.OWNER);
        int viewed = situation.following() ? situation.snapshot.viewed : Config.NOBODY;
        int load = situation.state().objectiveCarriedBy(viewed);
        return switch (row.get(ObjectiveField.KIND)) {
            case ObjectiveField.ZONE -> true;
            case ObjectiveField.SHOP -> row.is(ObjectiveField.TIMER);
            case ObjectiveField.SITE -> !bombIsSet();
            case ObjectiveField.BOMB ->
                state == ObjectiveState.PLANTED
                        || (index != load
                                && situation.knowsSecretsOf(owner)
                                && (state == ObjectiveState.CARRIED || state == ObjectiveState.DROPPED));
            case ObjectiveField.BASE -> load != ObjectiveField.NO_ROW && owner == situation.side();
            case ObjectiveField.FLAG ->
                index != load && !(state == ObjectiveState.HOME && isMarked(row.get(ObjectiveField.PLACE)));
            default -> false;
        };
    }

    /** A word for what the HUD's side should do there, or nothing. */
    String task(int index) {
        Row<ObjectiveField> row = situation.objective(index);
        boolean ours = row.get(ObjectiveField.OWNER) == situation.side();
        boolean flag = row.get(ObjectiveField.KIND) == ObjectiveField.FLAG;
        return switch (row.get(ObjectiveField.KIND)) {
            case ObjectiveField.SITE -> ours ? "Defend" : "Plant";
            case ObjectiveField.BASE -> "Capture";
            case ObjectiveField.SHOP -> "Shop";
            case ObjectiveField.BOMB, ObjectiveField.FLAG ->
                switch (ObjectiveState.of(row)) {
                    case CARRIED -> ours == flag ? "Kill" : "Escort";
                    case DROPPED -> ours == flag ? "Return" : "Pick up";
                    case PLANTED -> ours ? "Defend" : "Defuse";
                    default -> ours ? "Defend" : "Take";
                };
            default -> "";
        };
    }

    /** Its sign in its owner's colour, ringed by the work on it or by its timer. */
    void draw(Canvas canvas, int index, float x, float y, float radius) {
        Row<ObjectiveField> row = situation.objective(index);
        int owner = row.get(ObjectiveField.OWNER);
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
        ring(canvas, row, x, y, radius + 4);
        switch (row.get(ObjectiveField.KIND)) {
            case ObjectiveField.BOMB -> canvas.icon(Icons.BOMB, x, y - radius / 12, radius * 1.1f, colour);
            case ObjectiveField.SHOP -> canvas.icon(Icons.ROUNDS, x, y, radius, UiColours.SUN);
            case ObjectiveField.FLAG -> canvas.icon(Icons.FLAG, x, y, radius * 1.05f, colour);
            case ObjectiveField.BASE -> canvas.icon(Icons.CHEVRON, x, y, radius * 1.3f, (float) Math.PI, colour);
            default ->
                canvas.text(Labels.objective(index), radius < 11 ? Fonts.CAPTION : Fonts.LABEL, x, y, CENTRE, colour);
        }
    }

    /** Planting and defusing are shown only to the side that does them. */
    private void ring(Canvas canvas, Row<ObjectiveField> row, float x, float y, float radius) {
        int taker = row.get(ObjectiveField.TAKER);
        int due = row.get(ObjectiveField.TIMER);
        boolean open = row.get(ObjectiveField.KIND) == ObjectiveField.ZONE;
        if (taker >= 0 && (open || situation.knowsSecretsOf(taker))) {
            UiElements.dial(
                    canvas, x, y, radius, 3, Units.real(row.get(ObjectiveField.PROGRESS)), situation.colourOf(taker));
        } else if (due != 0) {
            float left = UiElements.ramp(
                    due, row.get(ObjectiveField.SINCE), situation.state().tick());
            UiElements.dial(canvas, x, y, radius, 2, left, UiColours.SUN);
        }
    }

    private boolean bombIsSet() {
        int bomb = situation.state().objectiveOfKind(ObjectiveField.BOMB);
        return bomb != ObjectiveField.NO_ROW
                && situation.objective(bomb).get(ObjectiveField.PLACE) != ObjectiveField.NO_ROW;
    }
}
