package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;

import sirocco.core.body.ObjectiveReach;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.ui.settings.Action;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Under the sights: the offer to plant or defuse, and how far that, or putting a load down, has come. */
final class WorkPrompt {
    private static final float BELOW_SIGHTS = 62;
    private static final float BAR = 220;

    /** A tap of Use is not shown as the start of putting something down. */
    private static final float LEAST_SHOWN = 0.2f;

    private final HudState situation;

    WorkPrompt(HudState situation) {
        this.situation = situation;
    }

    /** Returns whether it had anything to show. */
    boolean draw(Canvas canvas) {
        PlayerView player = situation.viewed();
        int objective = ObjectiveReach.find(situation.state(), player.row);
        int load = situation.state().objectiveCarriedBy(player.row.slot);
        if (objective == ObjectiveField.NO_ROW) {
            float down = load == ObjectiveField.NO_ROW
                    ? 0
                    : Units.real(situation.objective(load).get(ObjectiveField.PROGRESS));
            if (down > LEAST_SHOWN) {
                progress(canvas, "Putting it down", down, UiColours.TEXT);
            }
            return down > LEAST_SHOWN;
        }
        Row<ObjectiveField> row = situation.objective(objective);
        boolean plants = row.get(ObjectiveField.KIND) == ObjectiveField.SITE;
        if (Activity.of(player.row) == Activity.WORK) {
            int left = player.row.arms.get(Arms.ACTIVITY_LENGTH) - player.row.arms.get(Arms.ACTIVITY_TICKS);
            boolean late = !plants && situation.state().tick() + left > row.get(ObjectiveField.TIMER);
            String words = plants ? "Planting" : late ? "Too late to defuse" : "Defusing";
            progress(canvas, words, player.activity, late ? situation.alarm() : UiColours.SUN);
        } else if (situation.playing()) {
            String does = plants ? "Hold to plant the bomb" : "Hold to defuse the bomb";
            float y = canvas.height() / 2 + BELOW_SIGHTS;
            canvas.shape(canvas.width() / 2, y, BAR + 40, 30, UiColours.PANEL).round(3);
            UiElements.hint(canvas, situation.bindings.hint(Action.USE), does, canvas.width() / 2, y, CENTRE);
        }
        return true;
    }

    /** It stands over the sights, since the bomb is held under them. */
    private static void progress(Canvas canvas, String words, float share, int colour) {
        float x = canvas.width() / 2;
        float y = canvas.height() / 2 - BELOW_SIGHTS;
        UiElements.panel(canvas, x - BAR / 2 - 12, y - 18, BAR + 24, 44);
        canvas.text(words, Fonts.LABEL, x, y - 3, CENTRE, UiColours.TEXT);
        UiElements.bar(canvas, x - BAR / 2, y + 11, BAR, 5, share, colour);
    }
}
