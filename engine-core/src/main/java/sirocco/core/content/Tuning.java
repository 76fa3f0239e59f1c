package sirocco.core.content;

import java.util.List;
import sirocco.core.input.Loadout;
import sirocco.core.level.Surface;

/**
 * The numbers of combat that belong to no weapon, skill or buff.
 *
 * @param loadout what a player gets who asks for nothing else
 * @param stunBuff the buff that a hit's {@code stun} applies
 * @param critFactor the factor on the damage of a critical hit
 * @param depths {@link #depth} for each surface, by ordinal
 */
public record Tuning(
        Loadout loadout,
        int stunBuff,
        int critFactor,
        Life life,
        Melee melee,
        Throw throwing,
        Frag frag,
        Smoke smoke,
        Drops drops,
        Points points,
        Domination domination,
        Flow flow,
        List<Integer> depths) {

    public Tuning {
        depths = List.copyOf(depths);
    }

    /** The thickness of a material that just stops a bullet with a penetration of one. */
    public int depth(Surface surface) {
        return depths.get(surface.ordinal());
    }

    /**
     * Health, armour and falls.
     *
     * @param regeneration points of health a second, once {@code regenerationDelay} has passed unhurt
     * @param armourShare the fraction of a hurt that armour takes
     * @param safeFallSpeed the landing speed at which falls begin to hurt
     */
    public record Life(
            int respawnTicks,
            int protectionTicks,
            int regenerationDelay,
            int regeneration,
            int maxArmour,
            int armourShare,
            int safeFallSpeed,
            int lethalFallSpeed) {}

    /** A blow with the weapon. It lands {@code strikeTicks} into its {@code ticks}, within {@code angle} across. */
    public record Melee(int damage, int backDamage, int range, int angle, int strikeTicks, int ticks) {}

    /**
     * How grenades leave the hand and bounce.
     *
     * @param pinTicks the least time from pulling the pin to letting go
     * @param ticks the time from letting go until the gun is ready
     * @param loft the angle above the aim at which it leaves
     */
    public record Throw(int pinTicks, int ticks, int speed, int loft, int radius, int restitution, int grip) {}

    /** A frag grenade. Its fuse runs from the pulling of the pin; damage is full up to {@code innerRadius}. */
    public record Frag(int count, int fuseTicks, int damage, int innerRadius, int radius) {}

    /** A smoke grenade. Its cloud grows, stands and thins within {@code ticks}. */
    public record Smoke(int count, int fuseTicks, int radius, int growTicks, int fadeTicks, int ticks) {}

    /** What the dead leave. Chances are in per cent; ammunition is {@code magazines} for each gun. */
    public record Drops(int ammunitionChance, int armourChance, int magazines, int armour, int ticks, int radius) {}

    /** A player's points on the scoreboard. */
    public record Points(int kill, int headshot, int assist, int capture) {}

    /** One player takes an objective in {@code captureTicks}; each one held scores every {@code scoreTicks}. */
    public record Domination(int captureTicks, int scoreTicks) {}

    /**
     * The course of a match.
     *
     * @param safeDistance an enemy this far from a spawn point, and out of its sight, is no threat to it
     */
    public record Flow(int endScreenTicks, int safeDistance) {}
}
