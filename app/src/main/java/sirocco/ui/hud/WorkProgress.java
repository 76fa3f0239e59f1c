package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;

import sirocco.core.body.ObjectiveReach;
import sirocco.core.body.ReviveReach;
import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Over the sights, since the hands work under them: how far a plant, a defusal, a revive or putting a load down has come. */
final class WorkProgress {
    private static final float OVER_SIGHTS = 62;
    private static final float BAR = 220;

    /** A tap of Use is not shown as the start of putting something down. */
    private static final float LEAST_SHOWN = 0.2f;

    private final HudState situation;

    WorkProgress(HudState situation) {
        this.situation = situation;
    }

    void draw(Canvas canvas) {
        PlayerView player = situation.viewed();
        int load = situation.state().objectiveCarriedBy(player.row.slot);
        if (Activity.of(player.row) == Activity.WORK) {
            objective(canvas, player);
            revive(canvas, player.row);
        } else if (load != ObjectiveField.NO_ROW) {
            float down = Units.real(situation.objective(load).get(ObjectiveField.PROGRESS));
            if (down > LEAST_SHOWN) {
                bar(canvas, "Putting it down", down, UiColours.TEXT);
            }
        }
    }

    private void objective(Canvas canvas, PlayerView player) {
        int objective = ObjectiveReach.find(situation.state(), player.row, situation.walls);
        if (objective == ObjectiveField.NO_ROW) {
            return;
        }
        Row<ObjectiveField> row = situation.objective(objective);
        boolean plants = row.get(ObjectiveField.KIND) == ObjectiveField.SITE;
        int left = player.row.arms.get(Arms.ACTIVITY_LENGTH) - player.row.arms.get(Arms.ACTIVITY_TICKS);
        boolean late = !plants && situation.state().tick() + left > row.get(ObjectiveField.TIMER);
        String words = plants ? "Planting" : late ? "Too late to defuse" : "Defusing";
        bar(canvas, words, player.activity, late ? situation.alarm() : UiColours.SUN);
    }

    /** The share is the patient's, since a revive that was broken off is not lost at once. */
    private void revive(Canvas canvas, PlayerRow helper) {
        int patient = ReviveReach.find(situation.snapshot.setup, situation.state(), helper, situation.walls);
        if (patient != Config.NOBODY) {
            float done = situation.state().player(patient).vitals.get(Vitals.REVIVE_TICKS);
            CharSequence words = situation.text().append("Reviving ").append(situation.name(patient));
            bar(canvas, words, done / helper.arms.get(Arms.ACTIVITY_LENGTH), UiColours.FRIEND);
        }
    }

    private static void bar(Canvas canvas, CharSequence words, float share, int colour) {
        float x = canvas.width() / 2;
        float y = canvas.height() / 2 - OVER_SIGHTS;
        UiElements.panel(canvas, x - BAR / 2 - 12, y - 18, BAR + 24, 44);
        canvas.text(words, Fonts.LABEL, x, y - 3, CENTRE, UiColours.TEXT, BAR);
        UiElements.bar(canvas, x - BAR / 2, y + 11, BAR, 5, share, colour);
    }
}
