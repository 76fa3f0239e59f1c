package sirocco.core.content;

import java.util.List;
import java.util.Optional;
import sirocco.core.config.Config;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;

/** What one attachment makes of a weapon. No number leaves the range that a data file could have given it. */
final class Derivation {
    private static final int MAX_MAGAZINE = 500;
    private static final int MIN_SPEED = Fixed.of(10);
    private static final int MAX_SPEED = Fixed.of(2000);
    private static final int MAX_RANGE = Fixed.of(200);
    private static final int MAX_TICKS = Config.ticks(600_000);
    private static final int MAX_CONE = Angle.degrees(30);
    private static final int MAX_KICK = Angle.degrees(20);
    private static final int MAX_NOISE = Fixed.of(4);

    private Derivation() {}

    static Weapon of(Weapon weapon, Attachment part) {
        Attachment.Factors by = part.factors();
        return new Weapon(
                weapon.id(),
                weapon.name(),
                weapon.model(),
                weapon.slot(),
                weapon.automatic(),
                weapon.interval(),
                weapon.burst(),
                weapon.burstPause(),
                weapon.selector(),
                scaled(weapon.magazine(), by.magazine(), 1, MAX_MAGAZINE),
                weapon.reserve(),
                bullet(weapon.bullet(), by),
                damage(weapon.damage(), by),
                handling(weapon.handling(), by, part.zoom()),
                spread(weapon.spread(), by),
                recoil(weapon.recoil(), by),
                weapon.onHit(),
                scaled(weapon.noise(), by.noise(), 0, MAX_NOISE),
                weapon.attachments(),
                weapon.look());
    }

    private static Weapon.Ballistics bullet(Weapon.Ballistics bullet, Attachment.Factors by) {
        return new Weapon.Ballistics(
                bullet.pellets(),
                scaled(bullet.speed(), by.speed(), MIN_SPEED, MAX_SPEED),
                bullet.range(),
                bullet.penetration(),
                bullet.gravity(),
                bullet.splash());
    }

    private static Weapon.Harm damage(Weapon.Harm harm, Attachment.Factors by) {
        return new Weapon.Harm(
                harm.near(),
                harm.far(),
                scaled(harm.nearRange(), by.range(), 0, MAX_RANGE),
                scaled(harm.farRange(), by.range(), 0, MAX_RANGE),
                harm.head(),
                harm.body(),
                harm.limb(),
                harm.critChance(),
                harm.splash());
    }

    private static Weapon.Handling handling(Weapon.Handling handling, Attachment.Factors by, Optional<Integer> zoom) {
        return new Weapon.Handling(
                time(handling.drawTicks(), by.draw()),
                time(handling.aimTicks(), by.aim()),
                time(handling.reloadTicks(), by.reload()),
                time(handling.emptyReloadTicks(), by.reload()),
                time(handling.roundTicks(), by.reload()),
                handling.boltTicks(),
                time(handling.sprintOutTicks(), by.draw()),
                scaled(handling.mobility(), by.mobility(), 0, Fixed.ONE),
                scaled(handling.aimedMobility(), Fixed.mul(by.mobility(), by.aimedMobility()), 0, Fixed.ONE),
                zoom.orElse(handling.zoom()));
    }

    private static Weapon.Spread spread(Weapon.Spread spread, Attachment.Factors by) {
        return new Weapon.Spread(
                scaled(spread.hip(), by.hipSpread(), 0, MAX_CONE),
                scaled(spread.aimed(), by.aimedSpread(), 0, MAX_CONE),
                spread.crouched(),
                spread.moving(),
                spread.airborne(),
                spread.perShot(),
                spread.maxBloom(),
                spread.recovery());
    }

    private static Weapon.Recoil recoil(Weapon.Recoil recoil, Attachment.Factors by) {
        List<Weapon.Kick> pattern = recoil.pattern().stream()
                .map(kick -> new Weapon.Kick(
                        scaled(kick.yaw(), by.recoilSide(), -MAX_KICK, MAX_KICK),
                        scaled(kick.pitch(), by.recoilUp(), -MAX_KICK, MAX_KICK)))
                .toList();
        return new Weapon.Recoil(pattern, recoil.aimed(), recoil.recovery());
    }

    /** A time of zero means that the gun has no such step, so no other time comes down to it. */
    private static int time(int ticks, int factor) {
        return scaled(ticks, factor, Math.min(ticks, 1), MAX_TICKS);
    }

    /** Rounds to the nearest, and alike on both sides of zero. */
    private static int scaled(int value, int factor, int least, int most) {
        long product = ((long) value * factor + (value < 0 ? -Fixed.HALF : Fixed.HALF)) / Fixed.ONE;
        return (int) Math.max(least, Math.min(most, product));
    }
}
