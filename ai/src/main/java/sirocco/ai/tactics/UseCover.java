package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.bot.WeaponRatings;
import sirocco.ai.posts.CoverFinder;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;

/**
 * Fights from behind something: ducks, then stands or leans out to shoot, and ducks again when hit or empty. Team-mates
 * in cover from the same enemy take turns, so that one shoots while the others reload and the enemy must keep turning.
 */
public final class UseCover extends Tactic {
    /** In per cent of full health. */
    private static final int BADLY_HURT = 50;

    private static final int NEAREST = Fixed.of(7);
    private static final int BEST = Fixed.of(20);
    private static final int WALK = Fixed.of(6);
    private static final int HIDE_TIME = Config.ticks(700);
    private static final int PEEK_TIME = Config.ticks(1700);

    /** Cover is left when the enemy has not been seen for this long, or in any case after the second time. */
    private static final int PATIENCE = Config.ticks(3500);

    private static final int LONGEST = Config.ticks(12_000);

    /** A magazine with less than this per cent in it is changed while hiding. */
    private static final int LOW = 45;

    private final CoverFinder shelter;
    private final Turns turns;
    private boolean peeking;
    private int waitedAt;
    private int changedAt;
    private int changeAt;

    public UseCover(Bot bot, CoverFinder shelter, Turns turns) {
        super(TacticKind.COVER, bot);
        this.shelter = shelter;
        this.turns = turns;
    }

    @Override
    public int appeal(boolean underWay) {
        Contact enemy = bot.memory.target();
        int range = bot.memory.range();
        if (enemy == null || range > 2 * WeaponRatings.bestRange(bot.hands.weapon()) + BEST) {
            return 0;
        }
        boolean due = underWay ? world.since(Math.max(enemy.seenAt, waitedAt)) < PATIENCE : enemy.inSight;
        return due ? ramp(range, underWay ? NEAREST + Fixed.ONE : BEST, NEAREST) : 0;
    }

    @Override
    public boolean begin() {
        Contact enemy = bot.memory.target();
        peeking = false;
        changeAt = world.now();
        waitedAt = world.now();
        return enemy != null && shelter.seek(enemy, CoverFinder.Need.FIGHTING, WALK);
    }

    @Override
    public boolean act() {
        Contact enemy = bot.memory.target();
        if (enemy == null || bot.walker.failed() || !shelter.holdsAgainst(enemy)) {
            return false;
        }
        boolean there = !bot.walker.travelling();
        if (peeking ? mustDuck(enemy) : there && mayPeek(enemy)) {
            peeking = !peeking;
            changedAt = world.now();
            int time = peeking ? PEEK_TIME : HIDE_TIME;
            changeAt = changedAt + time + bot.scatter(time / 2);
            bot.walker.goTo(peeking ? shelter.peek : shelter.hide);
        }
        bot.orders.watch(bot.eye, enemy.mark);
        bot.orders.crouch = !peeking && there;
        bot.orders.reload = !peeking && there && bot.hands.loaded() < LOW;
        bot.orders.lean = peeking ? shelter.lean : 0;
        bot.orders.sights = peeking;
        return elapsed() < LONGEST;
    }

    private boolean mayPeek(Contact enemy) {
        if (world.now() < changeAt || !bot.hands.free()) {
            return false;
        }
        boolean myTurn = turns.take(bot, enemy.slot);
        waitedAt = myTurn ? waitedAt : world.now();
        return myTurn;
    }

    private boolean mustDuck(Contact enemy) {
        boolean hit = bot.memory.hurtAt > changedAt && bot.health() < BADLY_HURT;
        boolean over = world.now() >= changeAt && (!enemy.inSight || turns.isWanted(enemy.slot));
        return hit || over || bot.hands.loaded() == 0 || !turns.take(bot, enemy.slot);
    }
}
