package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;

import sirocco.core.content.Weapon;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Grenade;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.ui.settings.Action;
import sirocco.ui.style.CrosshairMarks;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Marks on the edge of the cone that bullets leave in, and what the hands are doing, shown around them. */
final class Crosshair {
    private static final float FOLLOW_SECONDS = 0.04f;

    /** The share of a magazine at which reloading is suggested. */
    static final float LOW_MAGAZINE = 0.25f;

    private final HudState situation;
    private final CrosshairMarks marks;
    private float spread;
    private float lowered;

    Crosshair(HudState situation) {
        this.situation = situation;
        marks = new CrosshairMarks(situation.settings);
    }

    void follow() {
        PlayerRow player = situation.viewed().row;
        float step = situation.snapshot.cut || spread == 0
                ? 1
                : 1 - (float) Math.exp(-situation.snapshot.dt / FOLLOW_SECONDS);
        spread += (Units.radians(player.arms.get(Arms.SPREAD)) - spread) * step;
        lowered += ((player.body.is(Body.SPRINTING) ? 1 : 0) - lowered) * step;
    }

    void draw(Canvas canvas) {
        PlayerView player = situation.viewed();
        float x = canvas.width() / 2;
        float y = canvas.height() / 2;
        Weapon weapon = situation.content.weapon(player.row.arms.get(Arms.WEAPON));
        float hip = UiElements.ramp(0.5, 0, player.aim);
        canvas.opacity(hip * (1 - lowered));
        marks.surround(
                canvas, x, y, situation.reach(canvas, spread), weapon.bullet().pellets() > 1);
        canvas.opacity(hip);
        marks.centre(canvas, x, y);
        canvas.opacity(1);
        hands(canvas, player, weapon, x, y);
    }

    private void hands(Canvas canvas, PlayerView player, Weapon weapon, float x, float y) {
        Row<Arms> arms = player.row.arms;
        Activity activity = Activity.of(player.row);
        float below = y + 96;
        if (activity.reloading()) {
            canvas.text("Reloading", Fonts.CAPTION, x, below, CENTRE, UiColours.SOFT);
            UiElements.bar(canvas, x - 36, below + 11, 72, 2, player.activity, UiColours.TEXT);
        } else if (activity == Activity.COOK && arms.get(Arms.HELD_GRENADE) == Grenade.FRAG) {
            float left = 1
                    - (float) arms.get(Arms.ACTIVITY_TICKS)
                            / situation.content.tuning().frag().fuseTicks();
            UiElements.dial(canvas, x, y, 28, 3, 1, UiColours.SHADE);
            UiElements.dial(canvas, x, y, 28, 3, left, left < 0.35f ? situation.alarm() : UiColours.TEXT);
        } else if (situation.playing() && arms.get(Arms.MAGAZINE) <= weapon.magazine() * LOW_MAGAZINE) {
            if (arms.is(Arms.RESERVE)) {
                UiElements.hint(canvas, situation.bindings.hint(Action.RELOAD), "Reload", x, below, CENTRE);
            } else {
                boolean some = arms.is(Arms.MAGAZINE);
                canvas.text(
                        some ? "Low ammo" : "No ammo",
                        Fonts.CAPTION,
                        x,
                        below,
                        CENTRE,
                        some ? UiColours.SUN : situation.alarm());
            }
        }
    }
}
