package sirocco.ai.tactics;

import org.jspecify.annotations.Nullable;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.core.config.Config;
import sirocco.core.content.Tuning;
import sirocco.core.level.Brush;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.PlayerRow;

/** Lobs a frag grenade at an enemy who stays put out of sight, cooked so that there is little time to run; or a flashbang, where it would not blind the bot too. */
public final class ThrowGrenade extends Tactic {
    /** The appeal grows from none after the first time in one spot to full after the second. */
    private static final int SETTLED = Config.ticks(500);

    private static final int CAMPING = Config.ticks(1800);
    private static final int STALE = Config.ticks(3000);

    /** A grenade rolls on, so it is thrown this fraction of the way. */
    private static final int SHORT = Fixed.ratio(88, 100);

    /** The fuse is to last this long after landing. */
    private static final int SPARE = Config.ticks(450);

    /** The chance of a flashbang, in per cent, while there is a frag too. */
    private static final int FLASHBANG_FIRST = 40;

    private static final int LINED_UP = Angle.degrees(12);
    private static final int LONGEST_TURN = Config.ticks(900);

    private final boolean eager;
    private final GrenadeArc lob;
    private final Vec spot = new Vec();
    private final Vec mate = new Vec();
    private boolean pinPulled;
    private boolean flashbang;

    public ThrowGrenade(Bot bot) {
        this(TacticKind.GRENADE, bot);
    }

    /** A grenadier's: it throws at anyone, in sight or not, and never cooks, so that there is time to run. */
    public static ThrowGrenade eager(Bot bot) {
        return new ThrowGrenade(TacticKind.BOMBARD, bot);
    }

    private ThrowGrenade(TacticKind kind, Bot bot) {
        super(kind, bot);
        eager = kind == TacticKind.BOMBARD;
        lob = new GrenadeArc(world);
    }

    @Override
    public int appeal(boolean underWay) {
        if (underWay && pinPulled) {
            return 2 * FULL;
        }
        Contact enemy = mark();
        int range = bot.memory.range();
        if (enemy == null
                || !(bot.self.arms.is(Arms.FRAGS) || bot.self.arms.is(Arms.FLASHBANGS))
                || world.since(enemy.knownAt) > STALE
                || Fixed.mul(range, SHORT) > lob.farthest
                || range < world.content.tuning().frag().radius()) {
            return 0;
        }
        return eager ? FULL : ramp((enemy.knownAt + world.now()) / 2 - enemy.campingSince, CAMPING, SETTLED);
    }

    @Override
    public boolean begin() {
        Contact enemy = mark();
        pinPulled = false;
        if (enemy == null || !bot.hands.free() || endangersMate(enemy.feet)) {
            return false;
        }
        spot.set(enemy.feet).subtract(bot.feet).scale(SHORT).add(bot.feet).y = enemy.feet.y + Fixed.HALF;
        if (!lob.solve(bot.eye, spot)) {
            return false;
        }
        boolean frag = bot.self.arms.is(Arms.FRAGS);
        flashbang = flashbangWouldServe() && (!frag || bot.chance(FLASHBANG_FIRST));
        return frag || flashbang;
    }

    @Override
    public boolean act() {
        bot.walker.stop();
        bot.orders.face(lob.yaw, lob.pitch);
        if (pinPulled) {
            return bot.hands.cooking() || Activity.of(bot.self) == Activity.COOK;
        }
        if (elapsed() > Bot.CYCLE && bot.aim.near(lob.yaw, lob.pitch, LINED_UP)) {
            pinPulled = lob.solve(bot.eye, spot);
            if (pinPulled && flashbang) {
                bot.hands.throwFlashbang();
            } else if (pinPulled) {
                Tuning tuning = world.content.tuning();
                int spare = eager ? 0 : tuning.frag().fuseTicks() - lob.ticks - SPARE;
                bot.hands.cook(Math.max(tuning.throwing().pinTicks() + Bot.CYCLE, spare * bot.talent.cook() / 100));
            }
            return pinPulled;
        }
        return elapsed() < LONGEST_TURN;
    }

    private @Nullable Contact mark() {
        return eager ? bot.memory.target() : hidden();
    }

    private boolean flashbangWouldServe() {
        Tuning.Flashbang tuning = world.content.tuning().flashbang();
        return bot.self.arms.is(Arms.FLASHBANGS)
                && !(BotWorld.within(bot.eye, spot, tuning.radius()) && world.clear(bot.eye, spot, Brush.SIGHT));
    }

    private boolean endangersMate(Vec place) {
        for (int slot = 0; slot < Config.MAX_PLAYERS && world.setup.rules().friendlyFire(); slot++) {
            PlayerRow other = world.state.player(slot);
            if (bot.isMate(other)
                    && BotWorld.within(
                            other.position(mate),
                            place,
                            world.content.tuning().frag().radius())) {
                return true;
            }
        }
        return false;
    }
}
