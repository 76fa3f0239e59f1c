package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.posts.CoverFinder;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.state.Arms;

/** Gets out of an enemy's sight to change a magazine that is nearly empty. */
public final class ReloadInSafety extends Tactic {
    /** The appeal is full with an empty magazine and none at this per cent. */
    private static final int ENOUGH = 30;

    private static final int WALK = Fixed.of(7);
    private static final int LONGEST = Config.ticks(5000);

    private final CoverFinder shelter;

    public ReloadInSafety(Bot bot, CoverFinder shelter) {
        super(TacticKind.RELOAD, bot);
        this.shelter = shelter;
    }

    @Override
    public int appeal(boolean underWay) {
        if (underWay) {
            return FULL;
        }
        return threat() != null && bot.self.arms.is(Arms.RESERVE) ? ramp(bot.hands.loaded(), 0, ENOUGH) : 0;
    }

    @Override
    public boolean begin() {
        Contact enemy = threat();
        return enemy != null && shelter.seek(enemy, CoverFinder.Need.HIDING, WALK);
    }

    @Override
    public boolean act() {
        Contact enemy = bot.memory.target();
        boolean there = !bot.walker.travelling();
        if (enemy != null) {
            bot.orders.watch(bot.eye, enemy.mark);
        }
        bot.orders.crouch = there;
        bot.orders.reload = there || enemy == null || !enemy.inSight;
        return bot.hands.loaded() < ENOUGH && elapsed() < LONGEST;
    }
}
