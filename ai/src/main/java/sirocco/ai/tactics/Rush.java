package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Runs at an enemy who is a little beyond the reach of a skill that is ready, in order to cast it. */
final class Rush extends Tactic {
    /** The appeal is full with the first distance left to cover, and none with the second. */
    private static final int SHORT_RUN = Fixed.of(5);

    private static final int LONG_RUN = Fixed.of(14);

    /** The bot stops this fraction of the reach away. */
    private static final int WELL_WITHIN = Fixed.ratio(8, 10);

    private static final int LONGEST = Config.ticks(3500);
    private static final int FRESH = Config.ticks(1500);

    private final Vec spot = new Vec();

    Rush(Bot bot) {
        super(TacticKind.RUSH, bot);
    }

    @Override
    public int appeal(boolean underWay) {
        Contact enemy = bot.memory.target();
        int reach = bot.hands.skillReach();
        if (enemy == null || reach == 0 || world.since(enemy.seenAt) > FRESH || bot.memory.enemiesInSight() > 1) {
            return 0;
        }
        int left = bot.memory.range() - Fixed.mul(reach, WELL_WITHIN);
        return left <= 0 ? 0 : ramp(left, SHORT_RUN, LONG_RUN) * bot.health() / 100;
    }

    @Override
    public boolean begin() {
        Contact enemy = bot.memory.target();
        return enemy != null && bot.walker.goTo(world.lattice.cellNear(spot.set(enemy.feet)));
    }

    @Override
    public boolean act() {
        Contact enemy = bot.memory.target();
        if (enemy == null || (!BotWorld.within(enemy.feet, spot, SHORT_RUN / 2) && !begin())) {
            return false;
        }
        bot.orders.watch(bot.eye, enemy.mark);
        bot.orders.sprint = true;
        bot.orders.holdFire = bot.memory.range() > bot.hands.skillReach() + SHORT_RUN / 2;
        return bot.walker.travelling() && elapsed() < LONGEST;
    }
}
