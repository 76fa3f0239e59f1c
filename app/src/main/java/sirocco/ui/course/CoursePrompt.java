package sirocco.ui.course;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;

import java.util.List;
import sirocco.core.level.Marker;
import sirocco.core.overlay.Canvas;
import sirocco.core.view.Units;
import sirocco.ui.hud.Hud;
import sirocco.ui.input.Bindings;
import sirocco.ui.settings.Action;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Shows a run's step with the player's own keys, the clock, and marks on the goal and the targets. */
public final class CoursePrompt {
    private static final float WIDTH = 440;
    private static final float PADDING = 16;
    private static final float TOP = 92;
    private static final float KEYS_HEIGHT = 28;
    private static final float DONE_SECONDS = 1.1f;
    private static final float GOAL_METRES_UP = 1.1f;
    private static final float TARGET_METRES_UP = 2;

    private final Bindings bindings;
    private final Hud hud;
    private final StringBuilder text = new StringBuilder();

    public CoursePrompt(Bindings bindings, Hud hud) {
        this.bindings = bindings;
        this.hud = hud;
    }

    public void draw(Canvas canvas, CourseRun run) {
        canvas.begin(1, true);
        drawMarks(canvas, run);
        canvas.begin(1, false);
        CourseStep step = run.step();
        float inner = WIDTH - 2 * PADDING;
        float words = UiElements.paragraphHeight(canvas, step.text(), Fonts.BODY, inner);
        float height = 62 + words + (step.keys().isEmpty() ? 0 : KEYS_HEIGHT);
        float x = (canvas.width() - WIDTH) / 2;
        float y = TOP;
        UiElements.panel(canvas, x, y, WIDTH, height);
        drawProgress(canvas, run, x, y);
        drawHead(canvas, run, x + PADDING, y + 27, inner);
        UiElements.paragraph(canvas, step.text(), Fonts.BODY, x + PADDING, y + 58, inner, UiColours.SOFT);
        drawKeys(canvas, step.keys(), x + PADDING, y + 62 + words);
        drawDone(canvas, run, y + height + 18);
    }

    private static void drawProgress(Canvas canvas, CourseRun run, float x, float y) {
        int steps = run.course().steps().size();
        float pitch = (WIDTH + 2) / steps;
        for (int i = 0; i < steps; i++) {
            int colour = i < run.stepsDone() ? UiColours.SUN : i == run.stepsDone() ? UiColours.TEXT : UiColours.RULE;
            canvas.box(x + i * pitch, y, pitch - 2, 3, colour);
        }
    }

    private void drawHead(Canvas canvas, CourseRun run, float x, float y, float width) {
        CourseStep step = run.step();
        float end = x + canvas.text(step.title(), Fonts.HEADING, x, y, LEFT, UiColours.TEXT) + 14;
        if (step.count() > 1) {
            Labels.fresh(text).append(run.struck()).append(" / ").append(step.count());
            canvas.text(text, Fonts.FIGURE, end, y, LEFT, UiColours.SUN);
        } else if (run.moved() && step.move() != Move.WALK) {
            canvas.icon(Icons.TICK, end + 6, y, 14, UiColours.SUN);
        }
        Labels.stopwatch(Labels.fresh(text), run.milliseconds());
        canvas.text(text, Fonts.FIGURE, x + width - 54, y, LEFT, run.whole() ? UiColours.SUN : UiColours.FAINT);
    }

    private void drawKeys(Canvas canvas, List<Action> keys, float left, float y) {
        boolean walking = keys.contains(Action.BACK);
        if (walking && bindings.onGamepad()) {
            UiElements.hint(canvas, "Left stick", "Move", left, y, LEFT);
            return;
        }
        float x = left;
        for (int i = 0; i < keys.size(); i++) {
            Action action = keys.get(i);
            x += walking
                    ? UiElements.key(canvas, bindings.hint(action), x, y, LEFT) + 4
                    : UiElements.hint(canvas, bindings.hint(action), action.label, x, y, LEFT) + 18;
        }
    }

    private static void drawDone(Canvas canvas, CourseRun run, float y) {
        if (run.sinceStep() < DONE_SECONDS) {
            canvas.begin(1, true);
            canvas.opacity(UiElements.ramp(DONE_SECONDS, DONE_SECONDS / 2, run.sinceStep()));
            String done = run.course().steps().get(run.stepsDone() - 1).title();
            float width = canvas.text(done, Fonts.LABEL, canvas.width() / 2 + 10, y, CENTRE, UiColours.SUN);
            canvas.icon(Icons.TICK, (canvas.width() - width) / 2 - 6, y, 14, UiColours.SUN);
            canvas.opacity(1);
        }
    }

    private void drawMarks(Canvas canvas, CourseRun run) {
        if (run.step().goal().isPresent()) {
            CourseStep.Goal goal = run.step().goal().get();
            hud.markGoal(canvas, Units.real(goal.x()), GOAL_METRES_UP, Units.real(goal.z()));
        }
        for (int i = 0; i < run.targets().size(); i++) {
            Marker target = run.targets().get(i);
            if (run.isWanted(i)) {
                float up = Units.real(target.y()) + TARGET_METRES_UP;
                hud.markTarget(canvas, Units.real(target.x()), up, Units.real(target.z()));
            }
        }
    }
}
