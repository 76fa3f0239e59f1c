package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.posts.CoverFinder;
import sirocco.core.config.Config;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.state.Arms;

/** Breaks off when badly hurt, behind smoke if the way is long, and waits in hiding for health to return. */
public final class FallBack extends Tactic {
    /** The appeal grows from none at the first health to full at the second, and the bot returns at the third. */
    private static final int SHAKEN = 62;

    private static final int DESPERATE = 25;
    private static final int RECOVERED = 75;

    /** From an enemy nearer than this there is no running. */
    private static final int CORNERED = Fixed.of(8);

    private static final int WALK = Fixed.of(14);
    private static final int LONGEST = Config.ticks(8000);

    /** Smoke is thrown at the ground a few metres toward an enemy who is at least this far off. */
    private static final int SMOKE_RANGE = Fixed.of(16);

    private static final int SMOKE_PITCH = -Angle.degrees(22);
    private static final int SMOKE_TIME = Config.ticks(600);

    private final CoverFinder shelter;
    private boolean smoking;

    public FallBack(Bot bot, CoverFinder shelter) {
        super(TacticKind.FALL_BACK, bot);
        this.shelter = shelter;
    }

    @Override
    public int appeal(boolean underWay) {
        Contact enemy = threat();
        if (enemy != null && enemy.inSight && bot.memory.range() < CORNERED) {
            return 0;
        }
        if (underWay) {
            return FULL;
        }
        return enemy == null ? 0 : ramp(bot.health(), DESPERATE, SHAKEN);
    }

    @Override
    public boolean begin() {
        Contact enemy = threat();
        if (enemy == null || !shelter.seek(enemy, CoverFinder.Need.DISTANCE, WALK)) {
            return false;
        }
        smoking = bot.self.arms.is(Arms.SMOKES)
                && bot.memory.range() > SMOKE_RANGE
                && world.lattice.distance(bot.walker.here(), shelter.hide) > WALK / 3
                && bot.hands.free()
                && bot.chance(bot.talent.initiative());
        if (smoking) {
            bot.hands.throwSmoke();
        }
        return true;
    }

    @Override
    public boolean act() {
        Contact enemy = bot.memory.target();
        boolean there = !bot.walker.travelling();
        if (enemy != null && smoking && elapsed() < SMOKE_TIME) {
            bot.orders.face(BotWorld.yaw(bot.feet, enemy.feet), SMOKE_PITCH);
        } else if (enemy != null && (there || enemy.inSight)) {
            bot.orders.watch(bot.eye, enemy.mark);
        } else {
            bot.orders.sprint = true;
            bot.orders.flatOut = true;
        }
        bot.orders.crouch = there;
        bot.orders.reload = there && (enemy == null || !enemy.inSight);
        boolean found = there && enemy != null && enemy.inSight;
        return !found && bot.health() < RECOVERED && elapsed() < LONGEST;
    }
}
