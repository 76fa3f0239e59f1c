package sirocco.ai.posts;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.core.input.Input;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.PlayerRow;

/** Keeps a bot near a team-mate who moves. */
public final class Escort {
    /** The bot takes a place within this walk of them, and a new one when they have moved as far. */
    private static final int NEAR = Fixed.of(4);

    /** The bot stops short rather than tread on their heels. */
    private static final int HEELS = Fixed.of(2);

    private final Bot bot;
    private final PostFinder posts;
    private final Vec leader = new Vec();
    private final Vec anchor = new Vec();
    private boolean placed;

    public Escort(Bot bot, PostFinder posts) {
        this.bot = bot;
        this.posts = posts;
    }

    public void begin() {
        placed = false;
    }

    /** Says whether there is a way to them. */
    public boolean keepUpWith(PlayerRow mate) {
        int gap = BotWorld.distance(bot.feet, mate.position(leader));
        if (!placed || !BotWorld.within(anchor, leader, Math.max(NEAR, gap / 3))) {
            anchor.set(leader);
            placed = bot.walker.goTo(posts.near(bot.world.lattice.cellNear(leader), NEAR));
        } else if (gap < HEELS && Input.move(mate.input()) != Input.STILL) {
            bot.walker.stop();
        }
        return placed;
    }
}
