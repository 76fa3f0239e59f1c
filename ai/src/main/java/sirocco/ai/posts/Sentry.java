package sirocco.ai.posts;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.ground.Dislikes;
import sirocco.ai.ground.Lattice;
import sirocco.ai.ground.Route;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.level.Brush;
import sirocco.core.math.Vec;

/** Stands watch over a way in: the farthest point in view on a route from the post to where enemies come from. */
public final class Sentry {
    /** So many points of the route are looked at. */
    private static final int POINTS = 18;

    /** In each period the bot watches the way in for this long, and then looks about. */
    private static final int WATCHING = Config.ticks(4500);

    private static final int PERIOD = Config.ticks(6000);

    private final Bot bot;
    private final BotWorld world;
    private final Lookout lookout;
    private final Gangway gangway;
    private final Dislikes dislikes;
    private final Route route = new Route();
    private final Vec wayIn = new Vec();
    private boolean known;
    private int since = BotWorld.NEVER;

    public Sentry(Bot bot) {
        this.bot = bot;
        world = bot.world;
        lookout = new Lookout(bot);
        gangway = new Gangway(bot);
        dislikes = new Dislikes(world.patches);
    }

    public void leave() {
        since = BotWorld.NEVER;
        gangway.leave();
    }

    /** Whether the bot has long kept a team-mate from getting by. Call it on every tick at the post. */
    public boolean isInTheWay() {
        return gangway.blocked();
    }

    /** For how long the bot has stood here. */
    public int stood() {
        return since == BotWorld.NEVER ? 0 : world.since(since);
    }

    public void watch(Vec front) {
        if (since == BotWorld.NEVER) {
            since = world.now();
            findWayIn(world.goalAt(front));
        }
        if (known && stood() % PERIOD < WATCHING) {
            bot.orders.watch(bot.eye, wayIn);
        } else {
            lookout.keepWatch();
        }
    }

    private void findWayIn(int front) {
        dislikes.salt = (int) bot.random.nextU32();
        known = false;
        if (front != Lattice.NONE && world.pathFinder.find(bot.walker.here(), front, dislikes, route)) {
            for (int i = Math.min(POINTS, route.size()) - 1; i > 0 && !known; i--) {
                world.lattice.place(route.cell(i), wayIn).y += BodyCapsule.EYE_HEIGHT;
                known = world.clear(bot.eye, wayIn, Brush.SIGHT);
            }
        }
    }
}
