package sirocco.ui.loadout;

import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import sirocco.core.config.Config;
import sirocco.core.content.Weapon;
import sirocco.core.view.Units;

/** The numbers by which guns are compared. Between them they show every factor that an attachment can have. */
enum GunFigure {
    DAMAGE("Damage", "%.0f", true),
    RATE("Shots a minute", "%.0f", true),
    RANGE("Full damage", "%.0f m", true),
    BULLET_SPEED("Bullet", "%.0f m/s", true),
    MAGAZINE("Magazine", "%.0f", true),
    RELOAD("Reload", "%.2f s", false),
    AIM("Aim", "%.2f s", false),
    DRAW("Draw", "%.2f s", false),
    HIP_SPREAD("Hip spread", "%.1f°", false),
    AIMED_SPREAD("Aimed spread", "%.2f°", false),
    CLIMB("Kick up", "%.2f°", false),
    WANDER("Kick aside", "%.2f°", false),
    SPEED("Speed", "%.0f%%", true),
    AIMED_SPEED("Aimed speed", "%.0f%%", true),
    ZOOM("Zoom", "%.1f×", true),
    NOISE("Noise", "%.0f%%", false);

    static final List<GunFigure> ALL = List.of(values());

    final String label;
    final boolean moreIsBetter;
    private final String pattern;

    GunFigure(String label, String pattern, boolean moreIsBetter) {
        this.label = label;
        this.pattern = pattern;
        this.moreIsBetter = moreIsBetter;
    }

    double of(Weapon gun) {
        Weapon.Handling handling = gun.handling();
        return switch (this) {
            case DAMAGE -> gun.damage().near() * gun.bullet().pellets();
            case RATE -> 60 / seconds(ticksPerShot(gun));
            case RANGE -> Units.real(gun.damage().nearRange());
            case BULLET_SPEED -> Units.real(gun.bullet().speed());
            case MAGAZINE -> gun.magazine();
            case RELOAD -> seconds(gun.reloadTicks(gun.magazine(), handling.roundByRound()));
            case AIM -> seconds(handling.aimTicks());
            case DRAW -> seconds(handling.drawTicks());
            case HIP_SPREAD -> degrees(gun.spread().hip());
            case AIMED_SPREAD -> degrees(gun.spread().aimed());
            case CLIMB -> meanKick(gun, Weapon.Kick::pitch);
            case WANDER -> meanKick(gun, Weapon.Kick::yaw);
            case SPEED -> 100 * Units.real(handling.mobility());
            case AIMED_SPEED -> 100 * Units.real(handling.aimedMobility());
            case ZOOM -> Units.real(handling.zoom());
            case NOISE -> 100 * Units.real(gun.noise());
        };
    }

    String spell(double value) {
        return String.format(Locale.ROOT, pattern, value);
    }

    /** In the mode that it starts in, with the pauses between bursts, the work of a bolt, or a reload for every shot. */
    private static double ticksPerShot(Weapon gun) {
        if (gun.magazine() == 1) {
            return Math.max(gun.interval(), gun.reloadTicks(1, true));
        }
        double pause = gun.firstMode() == Weapon.FireMode.BURST ? (double) gun.burstPause() / gun.burst() : 0;
        return Math.max(gun.interval() + pause, gun.handling().boltTicks());
    }

    private static double meanKick(Weapon gun, ToIntFunction<Weapon.Kick> part) {
        return gun.recoil().pattern().stream()
                .mapToDouble(kick -> degrees(Math.abs(part.applyAsInt(kick))))
                .average()
                .orElse(0);
    }

    private static double seconds(double ticks) {
        return ticks / Config.TICK_RATE;
    }

    private static double degrees(int angle) {
        return Math.toDegrees(Units.radians(angle));
    }
}
