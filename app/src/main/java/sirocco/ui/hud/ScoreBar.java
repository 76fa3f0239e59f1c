package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.Score;
import sirocco.core.view.Standings;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Under the map: both sides' scores against the limit, the clock, and who holds the objectives. */
final class ScoreBar {
    private static final float LEFT_EDGE = HudState.MARGIN;
    private static final float TOP = HudState.MARGIN + 2 * Minimap.RADIUS + 16;
    private static final float WIDTH = 2 * Minimap.RADIUS;
    private static final float HEIGHT = 28;
    private static final float PLATE = 54;
    private static final int GROUND = faded(UiColours.NIGHT, 0.84f);
    private static final int HURRY_SECONDS = 30;

    private final HudState situation;
    private final Standings standings;

    ScoreBar(HudState situation) {
        this.situation = situation;
        standings = new Standings(situation.mode);
    }

    void draw(Canvas canvas) {
        boolean teams = situation.mode.hasTeams();
        int side = situation.side();
        int ours = teams
                ? situation.teamScore(side)
                : situation.state().player(side).score.get(Score.KILLS);
        plate(canvas, LEFT_EDGE, ours, situation.colourOf(side));
        plate(
                canvas,
                LEFT_EDGE + WIDTH - PLATE,
                teams ? situation.teamScore(1 - side) : bestRival(side),
                teams ? situation.colourOf(1 - side) : situation.alarm());
        clock(canvas);
        for (int i = 0; i < situation.objectives(); i++) {
            float x = LEFT_EDGE + WIDTH / 2 + (i - (situation.objectives() - 1) / 2f) * 36;
            Objectives.badge(canvas, situation, i, x, TOP + HEIGHT + 24, 11);
        }
    }

    private void plate(Canvas canvas, float x, int score, int colour) {
        int limit = situation.rules.scoreLimit();
        canvas.box(x, TOP, PLATE, HEIGHT + 3, GROUND);
        canvas.box(x, TOP, PLATE, HEIGHT, faded(colour, 0.06f)).fadeDown(faded(colour, 0.3f));
        canvas.box(x, TOP + HEIGHT, PLATE, 3, faded(colour, 0.35f));
        canvas.box(x, TOP + HEIGHT, limit == 0 ? PLATE : PLATE * UiElements.ramp(0, limit, score), 3, colour);
        canvas.text(
                situation.text().append(score), Fonts.FIGURE, x + PLATE / 2, TOP + HEIGHT / 2, CENTRE, UiColours.TEXT);
    }

    private void clock(Canvas canvas) {
        int limit = situation.rules.timeLimitTicks();
        int tick = situation.elapsed();
        int seconds = limit == 0 ? tick / Config.TICK_RATE : Labels.seconds(limit - tick);
        int colour = limit > 0 && seconds <= HURRY_SECONDS ? UiColours.SUN : UiColours.TEXT;
        canvas.box(LEFT_EDGE + PLATE + 2, TOP, WIDTH - 2 * PLATE - 4, HEIGHT + 3, GROUND);
        canvas.text(
                Labels.clock(situation.text(), seconds),
                Fonts.NAME,
                LEFT_EDGE + WIDTH / 2,
                TOP + HEIGHT / 2 + 1,
                CENTRE,
                colour);
    }

    private int bestRival(int slot) {
        int count = standings.rank(situation.state(), Standings.EVERYONE);
        int place = count > 0 && standings.at(0).slot == slot ? 1 : 0;
        return place < count ? standings.at(place).score.get(Score.KILLS) : 0;
    }
}
