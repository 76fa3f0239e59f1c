package sirocco.ai.waves;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.posts.Lookout;
import sirocco.ai.tactics.Tactic;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.PlayerRow;

/** A wave's enemy makes for the nearest defender. It is told where they stand, but must still see them to shoot. */
final class Hunt extends Tactic {
    /** The route is planned again once the quarry is this far from its end, or a quarter of the way if that is more. */
    private static final int MOVED = Fixed.of(3);

    private final int walksWithin;
    private final Lookout lookout;
    private final Vec spot = new Vec();
    private final Vec quarry = new Vec();
    private final Vec other = new Vec();

    /** @param walksWithin the distance from which it comes on with its gun up, and not at a sprint */
    Hunt(Bot bot, int walksWithin) {
        super(TacticKind.HUNT, bot);
        this.walksWithin = walksWithin;
        lookout = new Lookout(bot);
    }

    @Override
    public int appeal(boolean underWay) {
        return FULL;
    }

    @Override
    public boolean begin() {
        return findQuarry() && bot.walker.goTo(world.lattice.cellNear(spot.set(quarry)));
    }

    @Override
    public boolean act() {
        if (!findQuarry() || bot.walker.failed()) {
            return false;
        }
        int distance = BotWorld.distance(bot.feet, quarry);
        if (!BotWorld.within(quarry, spot, Math.max(MOVED, distance / 4)) && !begin()) {
            return false;
        }
        travelWarily();
        bot.orders.sprint &= distance > walksWithin;
        if (!bot.walker.travelling()) {
            lookout.keepWatch();
        }
        return bot.walker.travelling() || BotWorld.within(bot.feet, spot, MOVED);
    }

    private boolean findQuarry() {
        long least = Long.MAX_VALUE;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow defender = world.state.player(slot);
            if (defender.standing()
                    && bot.opposes(defender)
                    && defender.position(other).distanceSquared(bot.feet) < least) {
                least = other.distanceSquared(bot.feet);
                quarry.set(other);
            }
        }
        return least != Long.MAX_VALUE;
    }
}
