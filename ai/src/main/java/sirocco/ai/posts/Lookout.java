package sirocco.ai.posts;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.core.config.Config;
import sirocco.core.math.Angle;

/** Stands watch: looks down one long view after another. */
public final class Lookout {
    private static final int DWELL = Config.ticks(1500);

    private final Bot bot;
    private int yaw;
    private int turnAt;

    public Lookout(Bot bot) {
        this.bot = bot;
    }

    public void keepWatch() {
        BotWorld world = bot.world;
        if (world.now() >= turnAt) {
            turnAt = world.now() + DWELL + bot.scatter(DWELL / 2);
            yaw = world.outlooks.pick(world.patches.of(bot.walker.here()), bot.aim.yaw(), Angle.HALF, bot.random);
        }
        bot.orders.watch(yaw, 0);
    }
}
