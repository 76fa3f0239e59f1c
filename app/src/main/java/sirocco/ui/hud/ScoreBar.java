package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.view.BombBeat;
import sirocco.core.view.Standings;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Under the map: both sides' scores against the limit, the rounds that they have won, and the clock. */
final class ScoreBar {
    static final float WIDTH = 2 * Minimap.RADIUS;
    static final float LEFT_EDGE = HudState.MARGIN;
    static final float TOP = HudState.MARGIN + 2 * Minimap.RADIUS + 16;
    private static final float HEIGHT = 28;

    /** The middle of the row under it. */
    static final float BELOW = TOP + HEIGHT + 24;

    private static final float PLATE = 54;
    static final int GROUND = faded(UiColours.NIGHT, 0.84f);
    private static final int HURRY_SECONDS = 30;

    /** More rounds than these would make pips too thin to count. */
    private static final int MOST_PIPS = 13;

    private final HudState situation;
    private final Standings standings;

    ScoreBar(HudState situation) {
        this.situation = situation;
        standings = new Standings(situation.mode);
    }

    void draw(Canvas canvas) {
        int side = situation.side();
        if (situation.mode.hasTeams()) {
            teamPlate(canvas, LEFT_EDGE, side);
            teamPlate(canvas, LEFT_EDGE + WIDTH - PLATE, 1 - side);
        } else {
            plate(
                    canvas,
                    LEFT_EDGE,
                    situation.state().player(side).score.get(standings.measure()),
                    situation.colourOf(side));
            plate(canvas, LEFT_EDGE + WIDTH - PLATE, bestRival(side), situation.alarm());
        }
        clock(canvas);
    }

    /** Where there is one life, a round has no score, and the plate counts rounds. */
    private void teamPlate(Canvas canvas, float x, int team) {
        int colour = situation.colourOf(team);
        int won = situation.state().match.get(MatchField.roundsOf(team));
        plate(canvas, x, situation.mode.oneLife() ? won : situation.teamScore(team), colour);
        int pips = Math.max(situation.rounds.toWin(), won);
        if (situation.mode.hasRounds() && situation.rounds.toWin() > 0 && pips <= MOST_PIPS) {
            float pitch = (PLATE + 2) / pips;
            float y = situation.mode.oneLife() ? TOP + HEIGHT : TOP + HEIGHT + 5;
            canvas.box(x, y, PLATE, 5, UiColours.NIGHT);
            for (int pip = 0; pip < pips; pip++) {
                canvas.box(x + pip * pitch, y, pitch - 2, 5, faded(colour, pip < won ? 1 : 0.3f));
            }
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

    /** A planted bomb's fuse takes the place of the round's time, and flashes with its beeps. */
    private void clock(Canvas canvas) {
        MatchState state = situation.state();
        int limit = situation.rounds.roundTicks();
        int tick = situation.elapsed();
        int seconds = limit == 0 ? tick / Config.TICK_RATE : Labels.seconds(limit - tick);
        int colour = limit > 0 && seconds <= HURRY_SECONDS ? UiColours.SUN : UiColours.TEXT;
        float left = LEFT_EDGE + PLATE + 2;
        float width = WIDTH - 2 * PLATE - 4;
        float y = TOP + HEIGHT / 2 + 1;
        canvas.box(left, TOP, width, HEIGHT + 3, GROUND);
        int bomb = state.objectiveOfKind(ObjectiveField.BOMB);
        if (MatchPhase.of(state) == MatchPhase.ROUND_OVER) {
            canvas.text("–", Fonts.NAME, left + width / 2, y, CENTRE, UiColours.SOFT);
        } else if (bomb != ObjectiveField.NO_ROW && situation.objective(bomb).is(ObjectiveField.TIMER)) {
            float flash = 1 - BombBeat.count(situation.objective(bomb), situation.snapshot) % 1;
            int fuse = Labels.seconds(situation.objective(bomb).get(ObjectiveField.TIMER) - state.tick());
            canvas.box(left, TOP, width, HEIGHT + 3, faded(situation.alarm(), 0.25f + 0.25f * flash));
            canvas.icon(Icons.BOMB, left + 15, y - 1, 15, UiColours.TEXT);
            canvas.text(situation.text().append(fuse), Fonts.NAME, left + width - 18, y, CENTRE, UiColours.TEXT);
        } else {
            canvas.text(Labels.clock(situation.text(), seconds), Fonts.NAME, left + width / 2, y, CENTRE, colour);
        }
    }

    private int bestRival(int slot) {
        int count = standings.rank(situation.state(), Standings.EVERYONE);
        int place = count > 0 && standings.at(0).slot == slot ? 1 : 0;
        return place < count ? standings.at(place).score.get(standings.measure()) : 0;
    }
}
