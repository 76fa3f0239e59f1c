package sirocco.ai.bot;

import sirocco.core.config.Config;
import sirocco.core.content.Weapon;
import sirocco.core.math.Fixed;

/** Judges weapons by their data alone. */
public final class WeaponRatings {
    /** Half the width of a soldier, as a target. */
    private static final int TARGET_RADIUS = Fixed.centimetres(28);

    private static final int SHORTEST_RANGE = Fixed.of(5);
    private static final int LONGEST_RANGE = Fixed.of(45);

    /** A weapon is outranged where it does less than one part in this many of its best. */
    private static final int OUTRANGED = 6;

    private static final int ACROSS_A_STREET = Fixed.of(20);

    /** Nearer than this, automatic fire is best. */
    private static final int SPRAYING_RANGE = Fixed.of(12);

    /** A slower fire mode is better where one shot's kick carries the next this far above the mark. */
    private static final int OVER_THE_HEAD = Fixed.centimetres(36);

    /** A gun that fires less often than this has its shots aimed with care. */
    private static final int DELIBERATE = Config.ticks(600);

    private WeaponRatings() {}

    /** The damage a second to be expected at a range, down the sights, when each shot takes at least {@code tap} ticks. */
    public static int worth(Weapon weapon, int range, int tap) {
        if (range > weapon.bullet().range() || tooNear(weapon, range)) {
            return 0;
        }
        int cone = Math.max(1, (int) ((long) range * weapon.spread().aimed() / Aim.RADIAN));
        int share = cone <= TARGET_RADIUS ? Fixed.ONE : Fixed.div(TARGET_RADIUS, cone);
        long shot = (long) Fixed.mul(weapon.damage().at(range), Fixed.mul(share, share))
                * weapon.bullet().pellets();
        Weapon.FireMode mode = weapon.firstMode();
        int interval = Math.max(pullTicks(weapon, mode), mode == Weapon.FireMode.AUTO ? 1 : tap);
        return (int)
                (shot * (mode == Weapon.FireMode.BURST ? weapon.burst() : 1) * Config.TICK_RATE / interval / Fixed.ONE);
    }

    /** The least time from one pull of the trigger to the next, while there are rounds. */
    static int pullTicks(Weapon weapon, Weapon.FireMode mode) {
        int ticks = mode == Weapon.FireMode.BURST
                ? weapon.burst() * weapon.interval() + weapon.burstPause()
                : weapon.interval();
        return Math.max(ticks, weapon.handling().boltTicks());
    }

    public static boolean deliberate(Weapon weapon) {
        return weapon.magazine() == 1 || pullTicks(weapon, Weapon.FireMode.SINGLE) >= DELIBERATE;
    }

    /** Whether its own splash would reach the shooter. */
    public static boolean tooNear(Weapon weapon, int range) {
        return range < weapon.bullet().splash();
    }

    /** The mode to fight in at a range, of those that the weapon offers. */
    static Weapon.FireMode bestMode(Weapon weapon, int range) {
        if (range < SPRAYING_RANGE && weapon.selector().contains(Weapon.FireMode.AUTO)) {
            return Weapon.FireMode.AUTO;
        }
        int kick = Fixed.mul(weapon.recoil().kick(0).pitch(), weapon.recoil().aimed());
        if ((long) range * kick / Aim.RADIAN > OVER_THE_HEAD
                && weapon.automatic()
                && !weapon.selector().isEmpty()) {
            return weapon.selector().get(0);
        }
        return weapon.firstMode();
    }

    /** The range to fight at: as far as the weapon does full damage. */
    public static int bestRange(Weapon weapon) {
        return Fixed.clamp(weapon.damage().nearRange(), SHORTEST_RANGE, LONGEST_RANGE);
    }

    public static boolean outranged(Weapon weapon, int range) {
        int nearest = weapon.bullet().splash();
        return range > nearest && worth(weapon, range, 0) * OUTRANGED < worth(weapon, nearest, 0);
    }

    public static boolean reachesAcrossAStreet(Weapon weapon) {
        return !outranged(weapon, ACROSS_A_STREET);
    }
}
