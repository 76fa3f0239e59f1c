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
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Four marks on the edge of the cone that bullets leave in, and what the hands are doing, shown around them. */
final class Crosshair {
    private static final float LENGTH = 8;
    private static final float THICKNESS = 2;
    private static final float LEAST_GAP = 4;
    private static final float FOLLOW_SECONDS = 0.04f;

    /** The share of a magazine at which reloading is suggested. */
    static final float LOW_MAGAZINE = 0.25f;

    private final HudState situation;
    private float spread;
    private float lowered;

    Crosshair(HudState situation) {
        this.situation = situation;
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
        float gap = Math.max(LEAST_GAP, situation.reach(canvas, spread));
        float hip = UiElements.ramp(0.5, 0, player.aim);
        canvas.opacity(hip * (1 - lowered));
        if (weapon.bullet().pellets() > 1) {
            arcs(canvas, x, y, gap);
        } else {
            marks(canvas, x, y, gap);
        }
        canvas.opacity(hip);
        mark(canvas, x, y, THICKNESS, THICKNESS);
        canvas.opacity(1);
        hands(canvas, player, weapon, x, y);
    }

    private static void marks(Canvas canvas, float x, float y, float gap) {
        float out = Math.round((gap + LENGTH / 2) * canvas.scale()) / canvas.scale();
        mark(canvas, x - out, y, LENGTH, THICKNESS);
        mark(canvas, x + out, y, LENGTH, THICKNESS);
        mark(canvas, x, y - out, THICKNESS, LENGTH);
        mark(canvas, x, y + out, THICKNESS, LENGTH);
    }

    private static void mark(Canvas canvas, float x, float y, float width, float height) {
        canvas.shape(x, y, width + 2, height + 2, UiColours.SHADE).round(1);
        canvas.shape(x, y, width, height, UiColours.TEXT);
    }

    private static void arcs(Canvas canvas, float x, float y, float radius) {
        for (int i = 0; i < 4; i++) {
            float middle = (float) (i * Math.PI / 2);
            canvas.disc(x, y, radius + 3, UiColours.SHADE)
                    .outline(THICKNESS + 2)
                    .sector(middle - 0.42f, middle + 0.42f);
            canvas.disc(x, y, radius + 2, UiColours.TEXT).outline(THICKNESS).sector(middle - 0.4f, middle + 0.4f);
        }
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
