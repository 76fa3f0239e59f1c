package sirocco.ai.bot;

import sirocco.core.content.Weapon;
import sirocco.core.math.Fixed;
import sirocco.core.state.Arms;

/** When to shoot: bursts that shorten with range, or taps for a weapon that needs a press for each shot. */
final class FireControl {
    /** A burst has this many shots at one metre, divided by the range, within the limits below. */
    private static final int SHOT_METRES = 90;

    private static final int SHORTEST_BURST = 3;
    private static final int LONGEST_BURST = 12;

    /** A burst that has begun goes on until the sights are this many times farther off than would start one. */
    private static final int BURST_SLACK = 4;

    private final Bot bot;
    private int releaseAt;
    private int readyAt;

    FireControl(Bot bot) {
        this.bot = bot;
    }

    /** Whether the trigger is down on this tick. */
    boolean squeeze(Weapon weapon) {
        int now = bot.world.now();
        if (now < releaseAt) {
            if (bot.aim.onTarget(BURST_SLACK)) {
                return true;
            }
            readyAt -= releaseAt - now;
            releaseAt = now;
        }
        if (now < readyAt || !bot.aim.onTarget(1) || (WeaponRatings.deliberate(weapon) && !bot.aim.settled())) {
            return false;
        }
        Weapon.FireMode mode = weapon.mode(bot.self.arms.get(Arms.SELECTOR));
        if (mode == Weapon.FireMode.AUTO) {
            int metres = 1 + bot.memory.range() / Fixed.ONE;
            int shots = Fixed.clamp(SHOT_METRES / metres, SHORTEST_BURST, LONGEST_BURST) + bot.random.nextInt(0, 2);
            releaseAt = now + shots * weapon.interval();
            readyAt = releaseAt + bot.talent.burstPause() + bot.scatter(bot.talent.burstPause()) / 3;
        } else {
            readyAt = now
                    + Math.max(WeaponRatings.pullTicks(weapon, mode) + 1, bot.talent.tap())
                    + bot.random.nextInt(1, bot.talent.tap() / 2);
        }
        return true;
    }
}
