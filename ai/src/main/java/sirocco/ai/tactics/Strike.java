package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.bot.WeaponRatings;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.state.Score;

/**
 * Where the mode hands out the only gun, runs in for a blow: when that gun cannot fire just now, or to set back whoever
 * leads.
 */
final class Strike extends Tactic {
    /** The appeal is full within the first distance, and none beyond the second. */
    private static final int NEAR = Fixed.of(4);

    private static final int FAR = Fixed.of(9);
    private static final int LONGEST = Config.ticks(2500);

    /** A leader is worth a blow when so many steps ahead of the bot. */
    private static final int AHEAD = 3;

    Strike(Bot bot) {
        super(TacticKind.STRIKE, bot);
    }

    @Override
    public int appeal(boolean underWay) {
        Contact enemy = bot.memory.target();
        if (enemy == null || !enemy.inSight || !world.mode.issuesGuns()) {
            return 0;
        }
        boolean helpless = bot.hands.loaded() == 0 || WeaponRatings.tooNear(bot.hands.weapon(), bot.memory.range());
        return helpless || leads(enemy.slot) ? ramp(bot.memory.range(), NEAR, FAR) : 0;
    }

    @Override
    public boolean act() {
        Contact enemy = bot.memory.target();
        bot.orders.strike = true;
        return enemy != null && bot.walker.goTo(world.lattice.cellNear(enemy.feet)) && elapsed() < LONGEST;
    }

    /** The scoreboard shows it. */
    private boolean leads(int slot) {
        int steps = world.state.player(slot).score.get(Score.LADDER);
        for (int other = 0; other < Config.MAX_PLAYERS; other++) {
            if (world.state.player(other).score.get(Score.LADDER) > steps) {
                return false;
            }
        }
        return steps >= bot.self.score.get(Score.LADDER) + AHEAD;
    }
}
