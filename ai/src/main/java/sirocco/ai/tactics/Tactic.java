package sirocco.ai.tactics;

import org.jspecify.annotations.Nullable;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;

/** One thing that a bot may choose to do. Each bot has its own of each, so a tactic may keep notes. */
public abstract class Tactic {
    /** The most that {@link #appeal} may be. */
    protected static final int FULL = 100;

    /** An enemy is a present threat for this long after being placed, within the distance given. */
    private static final int THREAT_TIME = Config.ticks(2500);

    private static final int THREAT_RANGE = Fixed.of(18);

    public final TacticKind kind;

    private final String name;
    public final Bot bot;
    protected final BotWorld world;

    /** The tick on which it was last chosen. */
    public int begunAt;

    protected Tactic(TacticKind kind, Bot bot) {
        this.kind = kind;
        name = kind.label();
        this.bot = bot;
        world = bot.world;
    }

    /** What it is called in the debug overlay. */
    public String name() {
        return name;
    }

    /** How well it suits the moment, from 0 to {@link #FULL}. It is asked often, so it casts few rays if any. */
    public abstract int appeal(boolean underWay);

    /** Prepares, and says whether it can be done after all. */
    public boolean begin() {
        return true;
    }

    /** Gives the bot its orders, and says whether there is more to do. */
    public abstract boolean act();

    protected int elapsed() {
        return world.since(begunAt);
    }

    /** Moves as the moment asks: at a sprint when all is quiet, and otherwise with an eye on the threat. */
    protected void travelWarily() {
        Contact threat = threat();
        bot.orders.sprint = threat == null;
        if (threat != null) {
            bot.orders.watch(bot.eye, threat.mark);
        }
    }

    /** The target, if it is close, has just been seen, or has just hurt the bot. */
    @Nullable
    Contact threat() {
        Contact target = bot.memory.target();
        boolean present = target != null
                && ((world.since(target.knownAt) < THREAT_TIME && bot.memory.range() < THREAT_RANGE)
                        || world.since(Math.max(target.seenAt, target.hurtMeAt)) < THREAT_TIME);
        return present ? target : null;
    }

    /** The target, if it is known but out of sight. */
    @Nullable
    Contact hidden() {
        Contact target = bot.memory.target();
        return target != null && !target.inSight ? target : null;
    }

    /** Falls evenly from {@link #FULL} at {@code best} to zero at {@code worst}, whichever is the greater. */
    static int ramp(int value, int best, int worst) {
        return Fixed.clamp((int) ((long) FULL * (worst - value) / (worst - best)), 0, FULL);
    }
}
