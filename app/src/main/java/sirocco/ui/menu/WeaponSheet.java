package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import sirocco.core.config.Config;
import sirocco.core.content.Weapon;
import sirocco.core.math.Angle;
import sirocco.core.overlay.Canvas;
import sirocco.core.view.Units;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Aside;

/** A gun's figures as bars against the best of its rivals, and the path that its recoil takes. */
final class WeaponSheet implements Aside {
    private static final float PITCH = 31;
    private static final float PLOT = 104;
    private static final int MOST_SHOTS = 30;

    /** The plot shows at least so much climb, so that a mild recoil looks mild. */
    private static final int LEAST_CLIMB = Angle.degrees(5);

    private record Figure(String name, String value, float share) {}

    private final Weapon weapon;
    private final List<Figure> figures;

    WeaponSheet(Weapon weapon, List<Weapon> rivals) {
        this.weapon = weapon;
        figures = List.of(
                more(
                        "Damage",
                        "%.0f",
                        rivals,
                        gun -> gun.damage().near() * gun.bullet().pellets()),
                more("Rate of fire", "%.0f a minute", rivals, gun -> 60.0 * Config.TICK_RATE / gun.interval()),
                more(
                        "Full damage to",
                        "%.0f m",
                        rivals,
                        gun -> Units.real(gun.damage().nearRange())),
                more("Magazine", "%.0f", rivals, Weapon::magazine),
                less("Aim time", rivals, gun -> gun.handling().aimTicks()),
                less("Reload", rivals, gun -> gun.handling().reloadTicks()));
    }

    @Override
    public void draw(Canvas canvas, float x, float y, float width) {
        canvas.text(weapon.name(), Fonts.HEADING, x, y + 12, LEFT, UiColours.TEXT, width);
        float top = y + 46;
        for (int i = 0; i < figures.size(); i++, top += PITCH) {
            Figure figure = figures.get(i);
            canvas.text(figure.name(), Fonts.CAPTION, x, top, LEFT, UiColours.SOFT);
            canvas.text(figure.value(), Fonts.NAME, x + width, top, RIGHT, UiColours.TEXT);
            UiElements.bar(canvas, x, top + 10, width, 3, figure.share(), UiColours.SUN);
        }
        canvas.text("Recoil", Fonts.CAPTION, x, top + 6, LEFT, UiColours.SOFT);
        UiElements.panel(canvas, x, top + 18, width, PLOT + 24);
        recoil(canvas, x + width / 2, top + 30 + PLOT);
    }

    private void recoil(Canvas canvas, float x, float y) {
        int shots = Math.min(weapon.magazine(), MOST_SHOTS);
        int yaw = 0;
        int pitch = 0;
        int farthest = LEAST_CLIMB;
        for (int shot = 0; shot < shots - 1; shot++) {
            yaw += weapon.recoil().kick(shot).yaw();
            pitch += weapon.recoil().kick(shot).pitch();
            farthest = Math.max(farthest, Math.max(Math.abs(yaw), Math.abs(pitch)));
        }
        canvas.box(x, y - PLOT, 1, PLOT, faded(UiColours.TEXT, 0.1f));
        float atX = x;
        float atY = y;
        for (int shot = 0; shot < shots; shot++) {
            canvas.disc(atX, atY, shot == 0 ? 3 : 1.8f, shot == 0 ? UiColours.SUN : UiColours.TEXT);
            atX += weapon.recoil().kick(shot).yaw() * PLOT / farthest;
            atY -= weapon.recoil().kick(shot).pitch() * PLOT / farthest;
        }
    }

    private Figure more(String name, String pattern, List<Weapon> rivals, ToDoubleFunction<Weapon> measure) {
        double value = measure.applyAsDouble(weapon);
        double best = rivals.stream().mapToDouble(measure).max().orElse(value);
        return new Figure(name, String.format(Locale.ROOT, pattern, value), best == 0 ? 0 : (float) (value / best));
    }

    private Figure less(String name, List<Weapon> rivals, ToIntFunction<Weapon> ticks) {
        int value = ticks.applyAsInt(weapon);
        int best = rivals.stream().mapToInt(ticks).min().orElse(value);
        String seconds = String.format(Locale.ROOT, "%.2f s", (float) value / Config.TICK_RATE);
        return new Figure(name, seconds, value == 0 ? 1 : (float) best / value);
    }
}
