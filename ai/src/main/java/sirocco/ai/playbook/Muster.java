package sirocco.ai.playbook;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotNumbers;
import sirocco.ai.bot.BotWorld;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.PlayerRow;

/** Holds a team's bots back at a distance from a place until most of them are there, so that they go in at once. */
final class Muster {
    /** A bot that is this much farther out than the ring counts as being there. */
    private static final int NEARLY = Fixed.of(8);

    /** A bot waits this near to where it met the ring. */
    private static final int SPREAD = Fixed.of(5);

    private final BotWorld world;
    private final BotNumbers.Plans numbers = BotNumbers.builtIn().plans();
    private final Vec feet = new Vec();
    private int firstAt = BotWorld.NEVER;
    private boolean ready;

    Muster(BotWorld world) {
        this.world = world;
    }

    void reset() {
        firstAt = BotWorld.NEVER;
        ready = false;
    }

    /** Whether enough of the members, a bit for each slot, have come; or the first has waited long enough. It stays so. */
    boolean isReady(Vec target, int members) {
        if (!ready) {
            int there = Integer.bitCount(near(target, members));
            firstAt = there == 0 ? BotWorld.NEVER : firstAt == BotWorld.NEVER ? world.now() : firstAt;
            ready = there > 0
                    && (100 * there >= numbers.quorum() * Integer.bitCount(members)
                            || world.since(firstAt) > numbers.patience());
        }
        return ready;
    }

    /** Those of the members who are at the ring or inside it. */
    int near(Vec target, int members) {
        int near = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = world.state.player(slot);
            near |= player.alive() && BotWorld.within(player.position(feet), target, numbers.ring() + NEARLY)
                    ? 1 << slot
                    : 0;
        }
        return near & members;
    }

    /** Has a bot go up to the ring, and wait there. */
    void call(Bot bot, Vec target, Duty duty) {
        call(bot, target, numbers.ring(), duty);
    }

    void call(Bot bot, Vec target, int ring, Duty duty) {
        if (duty.job == Job.GATHER
                && BotWorld.within(duty.front, target, SPREAD)
                && BotWorld.within(duty.place, target, ring)) {
            return;
        }
        if (BotWorld.within(bot.feet, target, ring)) {
            duty.post(Job.GATHER, bot.feet, SPREAD, target);
        } else {
            duty.go(Job.ADVANCE, target, false);
        }
    }
}
