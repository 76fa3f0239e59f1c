package sirocco.ai.tactics;

import java.util.Arrays;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.core.config.Config;

/**
 * Lets one of a team at a time do something against each enemy. A turn lasts as long as its holder keeps asking, so
 * one who dies or thinks of something else need not give it back.
 */
public final class Turns {
    /** A bot asks once in each thought. */
    private static final int LAPSE = Bot.CYCLE + Bot.CYCLE / 2;

    private final BotWorld world;
    private final int[] holders = new int[Config.MAX_PLAYERS];
    private final int[] heldAt = new int[Config.MAX_PLAYERS];
    private final int[] wantedAt = new int[Config.MAX_PLAYERS];

    Turns(BotWorld world) {
        this.world = world;
        Arrays.fill(heldAt, BotWorld.NEVER);
        Arrays.fill(wantedAt, BotWorld.NEVER);
    }

    boolean isOpenTo(Bot bot, int enemy) {
        return holders[enemy] == bot.self.slot || world.since(heldAt[enemy]) > LAPSE;
    }

    /** Takes or keeps the turn, or else lets its holder know that someone waits. */
    boolean take(Bot bot, int enemy) {
        if (!isOpenTo(bot, enemy)) {
            wantedAt[enemy] = world.now();
            return false;
        }
        holders[enemy] = bot.self.slot;
        heldAt[enemy] = world.now();
        return true;
    }

    boolean isWanted(int enemy) {
        return world.since(wantedAt[enemy]) <= LAPSE;
    }
}
