package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Score;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** A line across the upper middle: the mode as a match begins, and objectives as they change hands. */
final class Announcer {
    private static final double SECONDS = 3;
    private static final float HALF_WIDTH = 260;
    private static final int OPENING_FROM = Config.ticks(500);
    private static final int OPENING_TO = Config.ticks(4500);

    private final HudState situation;
    private final int[] owners = new int[MatchState.MAX_OBJECTIVES];
    private final StringBuilder news = new StringBuilder();
    private boolean known;
    private int colour;
    private double at = HudState.LONG_AGO;

    Announcer(HudState situation) {
        this.situation = situation;
    }

    void follow() {
        for (int i = 0; i < situation.objectives(); i++) {
            int owner = situation.state().objectives.get(i).get(ObjectiveField.OWNER);
            if (known && !situation.snapshot.cut && owner != owners[i] && owner >= 0) {
                Labels.fresh(news)
                        .append(owner == situation.side() ? "We hold " : "The enemy holds ")
                        .append(Labels.objective(i));
                colour = situation.colourOf(owner);
                at = situation.now;
            }
            owners[i] = owner;
        }
        known = situation.state().tick() > 1;
    }

    void draw(Canvas canvas) {
        int tick = situation.state().tick();
        float y = canvas.height() * 0.3f;
        if (situation.now - at < SECONDS) {
            line(canvas, news, "", y, colour, (float) ((situation.now - at) / SECONDS));
        } else if (tick > OPENING_FROM
                && tick < OPENING_TO
                && !situation.viewed().row.score.is(Score.SHOTS)) {
            line(
                    canvas,
                    situation.mode.name(),
                    situation.mode.goal(),
                    y,
                    UiColours.SUN,
                    UiElements.ramp(OPENING_FROM, OPENING_TO, tick));
        }
        canvas.opacity(1);
    }

    private static void line(Canvas canvas, CharSequence text, String detail, float y, int colour, float done) {
        float x = canvas.width() / 2;
        canvas.opacity(Math.min(UiElements.ramp(0, 0.06, done), UiElements.ramp(1, 0.85, done)));
        float half = Math.round(HALF_WIDTH * UiElements.settle(0, 0.15, done) * canvas.scale()) / canvas.scale();
        UiElements.band(canvas, half, y - 22, detail.isEmpty() ? 44 : 66, faded(UiColours.NIGHT, 0.8f));
        UiElements.band(canvas, half, y - 22, 2, colour);
        canvas.text(text, Fonts.HEADING, x, y + 1, CENTRE, UiColours.TEXT);
        canvas.text(detail, Fonts.BODY, x, y + 26, CENTRE, UiColours.SOFT);
    }
}
