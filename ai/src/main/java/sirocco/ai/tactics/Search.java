package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.posts.Lookout;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Goes to where an enemy was last placed, gun up for the last stretch, and forgets them if they are not there. */
final class Search extends Tactic {
    private static final int NEAR = Fixed.of(12);
    private static final int TOO_FAR = Fixed.of(75);

    /** The route is planned again when the enemy is placed this far from its end, or a quarter of the range if more. */
    private static final int MOVED = Fixed.of(4);

    /** The enemy is given up once this near to the spot, and the bot then looks about for the time given. */
    private static final int THERE = Fixed.of(3);

    private static final int LOOK_ABOUT = Config.ticks(1200);

    private final Lookout lookout;
    private final Vec spot = new Vec();
    private int thereSince;

    Search(Bot bot) {
        super(TacticKind.SEARCH, bot);
        lookout = new Lookout(bot);
    }

    @Override
    public int appeal(boolean underWay) {
        return hidden() == null ? 0 : ramp(bot.memory.range(), NEAR, TOO_FAR);
    }

    @Override
    public boolean begin() {
        Contact enemy = hidden();
        thereSince = world.now();
        return enemy != null && bot.walker.goTo(world.lattice.cellNear(spot.set(enemy.feet)));
    }

    @Override
    public boolean act() {
        Contact enemy = hidden();
        if (enemy == null || bot.walker.failed()) {
            return false;
        }
        if (!BotWorld.within(enemy.feet, spot, Math.max(MOVED, bot.memory.range() / 4)) && !begin()) {
            return false;
        }
        if (bot.walker.travelling() && !BotWorld.within(bot.feet, spot, THERE)) {
            thereSince = world.now();
            travelWarily();
            bot.orders.sprint &= bot.memory.range() > NEAR;
            return true;
        }
        lookout.keepWatch();
        if (world.since(thereSince) > LOOK_ABOUT) {
            enemy.forget();
        }
        return true;
    }
}
