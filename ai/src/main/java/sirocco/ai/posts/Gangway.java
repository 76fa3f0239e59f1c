package sirocco.ai.posts;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.PlayerRow;

/** Notices a team-mate who keeps pushing against a bot at its post, and cannot get by. */
final class Gangway {
    private static final int TOUCHING = Fixed.centimetres(100);

    /** Long enough for a bot that is held up to have tried every way round. */
    private static final int PATIENCE = Config.ticks(3000);

    private final Bot bot;
    private final Vec feet = new Vec();
    private int clearAt;

    Gangway(Bot bot) {
        this.bot = bot;
    }

    void leave() {
        clearAt = bot.world.now();
    }

    /** Call it on every tick at the post. */
    boolean blocked() {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = bot.world.state.player(slot);
            if (bot.isMate(player)
                    && Input.move(player.input()) != Input.STILL
                    && BotWorld.within(bot.feet, player.position(feet), TOUCHING)) {
                return bot.world.since(clearAt) > PATIENCE;
            }
        }
        leave();
        return false;
    }
}
