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

    private WeaponRatings() {}

    /** The damage a second to be expected at a range, down the sights, when each shot takes at least {@code tap} ticks. */
    public static int worth(Weapon weapon, int range, int tap) {
        if (range > weapon.bullet().range()) {
            return 0;
        }
        int cone = Math.max(1, (int) ((long) range * weapon.spread().aimed() / Aim.RADIAN));
        int share = cone <= TARGET_RADIUS ? Fixed.ONE : Fixed.div(TARGET_RADIUS, cone);
        long shot = (long) Fixed.mul(weapon.damage().at(range), Fixed.mul(share, share))
                * weapon.bullet().pellets();
        int interval = Math.max(weapon.interval(), weapon.automatic() ? 1 : tap);
        return (int) (shot * Config.TICK_RATE / interval / Fixed.ONE);
    }

    /** The range to fight at: as far as the weapon does full damage. */
    public static int bestRange(Weapon weapon) {
        return Fixed.clamp(weapon.damage().nearRange(), SHORTEST_RANGE, LONGEST_RANGE);
    }

    public static boolean outranged(Weapon weapon, int range) {
        return worth(weapon, range, 0) * OUTRANGED < worth(weapon, 0, 0);
    }
}
