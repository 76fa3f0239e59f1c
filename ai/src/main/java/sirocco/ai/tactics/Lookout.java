package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.core.config.Config;
import sirocco.core.math.Angle;

/** Stands watch: looks down one long view after another. */
final class Lookout {
    private static final int DWELL = Config.ticks(1500);

    private final Bot bot;
    private int yaw;
    private int turnAt;

    Lookout(Bot bot) {
        this.bot = bot;
    }

    void keepWatch() {
        BotWorld arena = bot.arena;
        if (arena.now() >= turnAt) {
            turnAt = arena.now() + DWELL + bot.scatter(DWELL / 2);
            yaw = arena.outlooks.pick(arena.patches.of(bot.walker.here()), bot.aim.yaw(), Angle.HALF, bot.random);
        }
        bot.orders.watch(yaw, 0);
    }
}
