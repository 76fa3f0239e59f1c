package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Errand;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.ground.Lattice;
import sirocco.ai.posts.Escort;
import sirocco.ai.posts.Lookout;
import sirocco.ai.posts.PostFinder;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.input.PingKind;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.PlayerRow;

/** Does as a person said: follows them, holds a place, or goes and looks at what they pinged. */
public final class Obey extends Tactic {
    /** A squad spreads out over this walk from the place. */
    private static final int SPREAD = Fixed.of(4);

    /** A pinged place is looked at for this long. */
    private static final int LOOK_ABOUT = Config.ticks(2500);

    /** A point high on a wall means the ground below, which is looked for in these steps. */
    private static final int STOREY = Fixed.of(3);

    private static final int MOST_STOREYS = 6;

    private final Errand errand;
    private final PostFinder posts;
    private final Escort escort;
    private final Lookout lookout;
    private final Vec ground = new Vec();
    private int takenAt = BotWorld.NEVER;
    private int post = Lattice.NONE;
    private int travelledAt;

    public Obey(Bot bot) {
        super(TacticKind.OBEY, bot);
        errand = bot.errand;
        posts = new PostFinder(bot);
        escort = new Escort(bot, posts);
        lookout = new Lookout(bot);
    }

    /** An enemy in sight comes first, but a bot that is at its post fights from there. */
    @Override
    public int appeal(boolean underWay) {
        boolean posted = underWay && !bot.walker.travelling();
        return errand.stands() && (posted || bot.memory.enemiesInSight() == 0) ? FULL : 0;
    }

    @Override
    public boolean begin() {
        travelledAt = world.now();
        escort.begin();
        if (takenAt != errand.givenAt) {
            takenAt = errand.givenAt;
            post = posts.near(groundAt(errand.place), SPREAD);
        }
        if (errand.kind != PingKind.FOLLOW && !bot.walker.goTo(post)) {
            errand.end();
        }
        return errand.stands();
    }

    @Override
    public boolean act() {
        if (!errand.stands() || (takenAt != errand.givenAt && !begin())) {
            return false;
        }
        if (errand.kind == PingKind.FOLLOW && !follow(world.state.player(errand.leader))) {
            return false;
        }
        if (bot.walker.travelling()) {
            travelledAt = world.now();
        } else {
            lookout.keepWatch();
        }
        travelWarily();
        if (errand.kind.isSighting() && world.since(travelledAt) > LOOK_ABOUT) {
            errand.end();
        }
        return !bot.walker.failed();
    }

    private boolean follow(PlayerRow leader) {
        if (!bot.isMate(leader)) {
            errand.end();
        }
        bot.orders.crouch = leader.held(Input.CROUCH) && !bot.walker.travelling();
        return errand.stands() && escort.keepUpWith(leader);
    }

    private int groundAt(Vec place) {
        ground.set(place);
        for (int storey = 0; storey < MOST_STOREYS; storey++, ground.y -= STOREY) {
            int cell = world.goalAt(ground);
            if (cell != Lattice.NONE && world.patches.escapable(world.patches.of(cell))) {
                return cell;
            }
        }
        return Lattice.NONE;
    }
}
