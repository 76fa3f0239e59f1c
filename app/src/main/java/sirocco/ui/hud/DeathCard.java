package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.config.Config;
import sirocco.core.event.Damage;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;
import sirocco.ui.settings.Action;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Who killed the player and with what, the wait for the next life, and the frame around the kill cam. */
final class DeathCard {
    /** The height of the bands over and under the kill cam. */
    static final float BAND = 62;

    private static final float WIDTH = 400;
    private static final float HEIGHT = 72;

    private final HudState situation;
    private final KillCause means = new KillCause();
    private final StringBuilder killer = new StringBuilder(Config.MAX_NAME_LENGTH);
    private int victim = Config.NOBODY;

    DeathCard(HudState situation) {
        this.situation = situation;
    }

    void killed(Damage damage) {
        if (damage.victim == situation.self()) {
            victim = damage.victim;
            means.set(damage, situation);
            killer.setLength(0);
            if (damage.actor >= 0 && damage.actor != damage.victim) {
                killer.append(situation.name(damage.actor));
            }
        }
    }

    void draw(Canvas canvas) {
        PlayerRow player = situation.viewed().row;
        float x = canvas.width() / 2;
        float y = canvas.height() * 0.68f;
        int tick = situation.state().tick();
        if (victim == player.slot) {
            canvas.opacity(UiElements.ramp(0, Config.ticks(300), tick - player.vitals.get(Vitals.DIED_AT)));
            card(canvas, x - WIDTH / 2, y);
        }
        int seconds = Labels.seconds(player.vitals.get(Vitals.RESPAWN_AT) - tick);
        CharSequence wait = seconds > 0 ? situation.text().append("Back in ").append(seconds) : "Deploying";
        float foot = y + HEIGHT + 18;
        UiElements.panel(canvas, x - WIDTH / 2, foot - 16, WIDTH, 32);
        canvas.text(wait, Fonts.LABEL, x - WIDTH / 2 + 20, foot, LEFT, UiColours.TEXT);
        if (situation.playing()) {
            UiElements.hint(
                    canvas, situation.bindings.hint(Action.LOADOUT), "Change loadout", x + WIDTH / 2 - 14, foot, RIGHT);
        }
        canvas.opacity(1);
    }

    void drawKillCam(Canvas canvas) {
        float x = canvas.width() / 2;
        float foot = canvas.height() - BAND;
        canvas.box(0, 0, canvas.width(), BAND, faded(UiColours.NIGHT, 0.85f));
        canvas.box(0, foot, canvas.width(), BAND + 1, faded(UiColours.NIGHT, 0.85f));
        float width = canvas.text("Kill cam", Fonts.HEADING, x + 9, BAND / 2, CENTRE, UiColours.TEXT);
        canvas.disc(x - width / 2 - 7, BAND / 2, 5, situation.alarm());
        if (situation.status.slot != Config.NOBODY) {
            float y = foot + BAND / 2;
            UiElements.hint(
                    canvas, situation.bindings.hint(Action.JUMP), "Skip", canvas.width() - HudState.MARGIN, y, RIGHT);
            UiElements.hint(
                    canvas, situation.bindings.hint(Action.LOADOUT), "Change loadout", HudState.MARGIN, y, LEFT);
        }
        if (victim != Config.NOBODY) {
            card(canvas, x - WIDTH / 2, foot - HEIGHT - 14);
        }
    }

    private void card(Canvas canvas, float x, float y) {
        UiElements.panel(canvas, x, y, WIDTH, HEIGHT);
        canvas.box(x, y, 3, HEIGHT, situation.alarm());
        boolean alone = killer.isEmpty();
        canvas.text(
                alone ? "You died" : means.headshot ? "Shot in the head by" : "Killed by",
                Fonts.CAPTION,
                x + 20,
                y + 21,
                LEFT,
                UiColours.FAINT);
        canvas.text(
                alone ? means.name : killer,
                Fonts.LARGE,
                x + 20,
                y + 46,
                LEFT,
                alone ? UiColours.TEXT : situation.alarm(),
                WIDTH - 180);
        canvas.icon(means.icon, x + WIDTH - 78, y + 28, 32, UiColours.TEXT);
        canvas.text(alone ? "" : means.name, Fonts.CAPTION, x + WIDTH - 78, y + 57, CENTRE, UiColours.SOFT, 140);
    }
}
