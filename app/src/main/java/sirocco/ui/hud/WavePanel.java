package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;
import static sirocco.ui.hud.ScoreBar.GROUND;
import static sirocco.ui.hud.ScoreBar.LEFT_EDGE;
import static sirocco.ui.hud.ScoreBar.TOP;
import static sirocco.ui.hud.ScoreBar.WIDTH;

import sirocco.core.config.Config;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.content.Tuning;
import sirocco.core.match.ShopTerms;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Sides;
import sirocco.core.state.Vitals;
import sirocco.core.state.WaveStatus;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Under the map in a match of waves: the wave, the enemies left or the wait for the next, the points, and the team. */
final class WavePanel {
    private static final float HEIGHT = 31;
    private static final float MATE_HEIGHT = 25;
    private static final float GAP = 2;
    private static final float PADDING = 9;

    private final HudState situation;
    private final SurvivalNumbers numbers;

    WavePanel(HudState situation, SurvivalNumbers numbers) {
        this.situation = situation;
        this.numbers = numbers;
    }

    void draw(Canvas canvas) {
        wave(canvas, TOP);
        float y = TOP + HEIGHT + GAP;
        if (situation.rounds.roundTicks() > 0) {
            int seconds = Labels.seconds(situation.rounds.roundTicks() - situation.elapsed());
            figure(canvas, "Hold for", Labels.clock(situation.text(), seconds), y, UiColours.TEXT);
            y += HEIGHT + GAP;
        }
        int self = situation.self();
        if (self != Config.NOBODY && !situation.state().player(self).enemy()) {
            int funds = ShopTerms.funds(
                    numbers, situation.state(), situation.state().player(self));
            figure(canvas, "Points", situation.text().append(funds), y, UiColours.SUN);
            y += HEIGHT + 3 * GAP;
        }
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow mate = situation.state().player(slot);
            if (mate.present() && !mate.enemy() && slot != self) {
                mate(canvas, mate, y);
                y += MATE_HEIGHT + GAP;
            }
        }
    }

    private void wave(Canvas canvas, float y) {
        MatchState state = situation.state();
        boolean resting = WaveStatus.inBreak(state);
        float middle = y + HEIGHT / 2 - 1;
        float right = LEFT_EDGE + WIDTH - PADDING;
        canvas.box(LEFT_EDGE, y, WIDTH, HEIGHT, GROUND);
        float x = LEFT_EDGE + PADDING;
        x += canvas.text("Wave", Fonts.CAPTION, x, middle + 1, LEFT, UiColours.SOFT) + 6;
        StringBuilder wave = situation.text().append(state.match.get(MatchField.ROUNDS) + 1);
        if (situation.rules.scoreLimit() > 0) {
            wave.append('/').append(situation.rules.scoreLimit());
        }
        canvas.text(wave, Fonts.FIGURE, x, middle, LEFT, UiColours.TEXT);
        if (resting) {
            int ticks = WaveStatus.ticksToWave(state);
            int whole = state.match.is(MatchField.WAVE)
                    ? numbers.waves().breakTicks()
                    : numbers.waves().firstBreakTicks();
            canvas.text(
                    Labels.clock(situation.text(), Labels.seconds(ticks == 0 ? whole : ticks)),
                    Fonts.FIGURE,
                    right,
                    middle,
                    RIGHT,
                    UiColours.SUN);
            UiElements.bar(canvas, LEFT_EDGE, y + HEIGHT - 3, WIDTH, 3, (float) ticks / whole, UiColours.SUN);
        } else {
            int left = WaveStatus.enemiesLeft(state);
            int whole = numbers.waves()
                    .size(state.match.get(MatchField.WAVE), Sides.size(state, SurvivalNumbers.DEFENDERS));
            float width =
                    canvas.text(situation.text().append(left), Fonts.FIGURE, right, middle, RIGHT, situation.alarm());
            canvas.icon(Icons.SKULL, right - width - 13, middle, 15, situation.alarm());
            UiElements.bar(
                    canvas, LEFT_EDGE, y + HEIGHT - 3, WIDTH, 3, (float) left / Math.max(1, whole), situation.alarm());
        }
    }

    private static void figure(Canvas canvas, String name, CharSequence value, float y, int colour) {
        canvas.box(LEFT_EDGE, y, WIDTH, HEIGHT, GROUND);
        canvas.text(name, Fonts.CAPTION, LEFT_EDGE + PADDING, y + HEIGHT / 2, LEFT, UiColours.SOFT);
        canvas.text(value, Fonts.FIGURE, LEFT_EDGE + WIDTH - PADDING, y + HEIGHT / 2, RIGHT, colour);
    }

    /** A name over a bar of health; or for someone who is down, of the time that they have left. */
    private void mate(Canvas canvas, PlayerRow mate, float y) {
        Tuning.Life life = situation.content.tuning().life();
        float right = LEFT_EDGE + WIDTH - PADDING;
        float middle = y + MATE_HEIGHT / 2 - 2;
        float foot = y + MATE_HEIGHT - 3;
        int ink = mate.downed() ? situation.alarm() : mate.alive() ? UiColours.TEXT : UiColours.FAINT;
        canvas.box(LEFT_EDGE, y, WIDTH, MATE_HEIGHT, faded(UiColours.NIGHT, 0.7f));
        canvas.text(situation.name(mate.slot), Fonts.SMALL, LEFT_EDGE + PADDING, middle, LEFT, ink, WIDTH - 84);
        if (mate.downed()) {
            int ticks =
                    mate.vitals.get(Vitals.BLEEDS_OUT_AT) - situation.state().tick();
            canvas.text(
                    situation.text().append("Down ").append(Labels.seconds(ticks)),
                    Fonts.CAPTION,
                    right,
                    middle,
                    RIGHT,
                    ink);
            UiElements.bar(
                    canvas,
                    LEFT_EDGE,
                    foot,
                    WIDTH,
                    3,
                    (float) ticks / numbers.down().bleedOutTicks(),
                    ink);
        } else if (mate.alive()) {
            UiElements.bar(
                    canvas, LEFT_EDGE, foot, WIDTH, 3, (float) mate.vitals.get(Vitals.HEALTH) / life.health(), ink);
            if (mate.vitals.is(Vitals.ARMOUR)) {
                canvas.icon(Icons.PLATE, right - 5, middle, 12, UiColours.FRIEND);
            }
        } else if (mate.vitals.is(Vitals.SPAWNS)) {
            canvas.icon(Icons.SKULL, right - 5, middle, 12, ink);
        }
    }
}
