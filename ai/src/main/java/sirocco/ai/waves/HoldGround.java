package sirocco.ai.waves;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.posts.Lookout;
import sirocco.ai.posts.PostFinder;
import sirocco.ai.tactics.Tactic;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Stands at a post of its own in the {@link Stronghold}, and watches the ways in. */
final class HoldGround extends Tactic {
    /** Posts lie within this walk of the middle. */
    private static final int SPREAD = Fixed.of(5);
    /** The posts are chosen again when the middle has moved this far. */
    private static final int MOVED = Fixed.of(6);
    /** Farther than this from the middle, the bot hurries back. */
    private static final int STRAYED = Fixed.of(10);

    private final Stronghold stronghold;
    private final Lookout lookout;
    private final PostFinder posts;
    private final Vec centre = new Vec();
    private final Vec point = new Vec();

    HoldGround(Bot bot, Stronghold stronghold) {
        super(TacticKind.HOLD_GROUND, bot);
        this.stronghold = stronghold;
        lookout = new Lookout(bot);
        posts = new PostFinder(bot);
    }

    @Override
    public int appeal(boolean underWay) {
        return FULL;
    }

    @Override
    public boolean begin() {
        // Coming back to this from a fight within the stronghold, the bot stays where it is.
        if (BotWorld.within(bot.feet, stronghold.centre(centre), SPREAD)) {
            bot.walker.stop();
            return true;
        }
        return bot.walker.goTo(posts.near(world.lattice.cellNear(centre), SPREAD));
    }

    @Override
    public boolean act() {
        if (!BotWorld.within(stronghold.centre(point), centre, MOVED) && !begin()) {
            return false;
        }
        if (!bot.walker.travelling()) {
            lookout.keepWatch();
        }
        travelWarily();
        bot.orders.sprint &= !BotWorld.within(bot.feet, centre, STRAYED);
        return !bot.walker.failed();
    }
}
