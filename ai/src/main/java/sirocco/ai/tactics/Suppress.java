package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.core.config.Config;
import sirocco.core.level.Brush;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Keeps firing at the spot where an enemy has just gone out of sight, to hold them there. */
public final class Suppress extends Tactic {
    private static final int JUST_NOW = Config.ticks(900);
    private static final int LONGEST = Config.ticks(1600);
    private static final int NEAREST = Fixed.of(9);

    /** Per cent of a magazine that is needed to begin, and that is kept back. */
    private static final int PLENTY = 55;

    private static final int KEPT = 35;

    /** The bullets must get this fraction of the way there. */
    private static final int MOST_OF_THE_WAY = Fixed.ratio(85, 100);

    private final Vec point = new Vec();

    public Suppress(Bot bot) {
        super(TacticKind.SUPPRESS, bot);
    }

    @Override
    public int appeal(boolean underWay) {
        Contact enemy = hidden();
        if (enemy == null || !bot.hands.weapon().automatic() || bot.memory.range() < NEAREST) {
            return 0;
        }
        return underWay || (world.since(enemy.seenAt) < JUST_NOW && bot.hands.loaded() >= PLENTY) ? FULL : 0;
    }

    @Override
    public boolean act() {
        Contact enemy = hidden();
        if (enemy == null || world.since(enemy.seenAt) > JUST_NOW + LONGEST) {
            return false;
        }
        point.set(enemy.mark).subtract(bot.eye).scale(MOST_OF_THE_WAY).add(bot.eye);
        bot.walker.stop();
        bot.orders.watch(bot.eye, enemy.mark);
        bot.orders.suppress = world.clear(bot.eye, point, Brush.BULLETS);
        return bot.orders.suppress && bot.hands.loaded() > KEPT && elapsed() < LONGEST;
    }
}
