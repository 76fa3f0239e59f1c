package sirocco.ai.playbook;

import java.util.List;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotNumbers;
import sirocco.ai.bot.BotWorld;
import sirocco.core.config.Config;
import sirocco.core.level.Marker;
import sirocco.core.match.RoundPlan;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchField;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;

/**
 * The attackers' round: choose a site, gather short of it, push together, plant and hold. A push that is beaten back
 * tries the other site, and some rounds are played slowly, to draw the defenders out.
 */
final class BombAttack {
    /** So many bots stay with a person who has the bomb, or go for one that is dropped. */
    private static final int PAIR = 2;

    /** With no more than this to spare after walking to the site and planting, the carrier plants whoever is in sight. */
    private static final int LAST_MOMENT = Config.ticks(2000);

    /** Those who bide their time keep this per cent of the usual distance, so as not to be found. */
    private static final int BIDING_PERCENT = 170;

    /** Defusing is heard this far off. */
    private static final int DEFUSAL_EARSHOT = Fixed.of(20);

    private final Side side;
    private final BotWorld world;
    private final BotNumbers.Plans numbers = BotNumbers.builtIn().plans();
    private final Muster muster;
    private final List<Vec> enemyStarts;
    private final int roundTicks;
    private final Vec target = new Vec();
    private int liveAt = BotWorld.NEVER;
    private int site;
    private int notBefore;
    private boolean pushing;

    /** How many bots were alive when this site was chosen. */
    private int strength;

    BombAttack(Side side) {
        this.side = side;
        world = side.world;
        muster = new Muster(world);
        enemyStarts = side.starts(Marker.Role.DEFENDER_SPAWN, 1);
        roundTicks = RoundPlan.of(world.mode, world.setup.rules()).roundTicks();
    }

    void assign(Bot bot, Row<ObjectiveField> bomb, Duty duty) {
        if (liveAt != world.state.match.get(MatchField.LIVE_AT)) {
            beginRound(bot);
        }
        if (ObjectiveState.of(bomb) == ObjectiveState.PLANTED) {
            protect(bot, bomb, duty);
            return;
        }
        int carrier = bomb.get(ObjectiveField.CARRIER);
        boolean person =
                carrier != Config.NOBODY && !world.state.player(carrier).seat.is(Seat.BOT);
        review(bot, bomb, person);
        if (side.isOverwhelmed()
                && spare(bot) < numbers.lostCause()
                && side.row(site).get(ObjectiveField.WORKER) == Config.NOBODY) {
            side.flee(bot, target, duty);
        } else if (ObjectiveState.of(bomb) == ObjectiveState.DROPPED && side.nearerThan(bot, bomb) < PAIR) {
            duty.go(Job.FETCH, side.placeOf(bomb), false);
        } else if (person && Side.rank(bot.self.slot, side.living(side.bots())) < PAIR) {
            duty.escort(carrier);
        } else if (!pushing) {
            boolean biding = !person && notBefore > world.now();
            muster.call(bot, target, biding ? numbers.ring() / 100 * BIDING_PERCENT : numbers.ring(), duty);
        } else if (carrier == bot.self.slot) {
            duty.go(Job.PLANT, target, spare(bot) < LAST_MOMENT);
        } else {
            duty.post(Job.PUSH, target, numbers.spread(), Side.pick(enemyStarts, bot));
        }
    }

    private void beginRound(Bot bot) {
        liveAt = world.state.match.get(MatchField.LIVE_AT);
        notBefore = liveAt + (bot.chance(numbers.slowRounds()) ? bot.random.nextInt(roundTicks / 2, roundTicks) : 0);
        goFor(bot.random.nextInt(0, side.sites() - 1));
    }

    private void goFor(int next) {
        site = next;
        side.row(site).read(ObjectiveField.X, target);
        strength = Integer.bitCount(side.living(side.bots()));
        pushing = false;
        muster.reset();
    }

    /** A person who carries the bomb chooses the site, by going there, and the moment. */
    private void review(Bot bot, Row<ObjectiveField> bomb, boolean person) {
        int living = side.living(side.bots());
        Vec bombPlace = side.placeOf(bomb);
        if (person && side.siteNear(bombPlace) != site) {
            goFor(side.siteNear(bombPlace));
        }
        boolean nearSite = BotWorld.within(bombPlace, target, numbers.ring() / 2);
        boolean carrying = bomb.get(ObjectiveField.CARRIER) == bot.self.slot;
        int other = (site + 1) % side.sites();
        if (carrying
                && !nearSite
                && 2 * Integer.bitCount(living) <= strength
                && spare(bot, other) > numbers.latePush()) {
            goFor(other);
            notBefore = world.now() + numbers.lull();
        }
        pushing |= (muster.isReady(target, living) && (person || world.now() >= notBefore))
                || (person && nearSite)
                || spare(bot) < numbers.latePush();
    }

    private void protect(Bot bot, Row<ObjectiveField> bomb, Duty duty) {
        boolean defusing = bomb.get(ObjectiveField.WORKER) != Config.NOBODY;
        if (defusing && side.distance(bot, bomb) < DEFUSAL_EARSHOT) {
            duty.go(Job.CHASE, side.placeOf(bomb), false);
        } else if (bomb.get(ObjectiveField.TIMER) - world.now() < bomb.get(ObjectiveField.WORK_TICKS)) {
            side.flee(bot, side.placeOf(bomb), duty);
        } else {
            duty.post(Job.HOLD, side.placeOf(bomb), numbers.spread(), Side.pick(enemyStarts, bot));
        }
    }

    private int spare(Bot bot) {
        return spare(bot, site);
    }

    /** The ticks that would be left of the round if the bot went straight to a site and planted. */
    private int spare(Bot bot, int at) {
        return liveAt
                + roundTicks
                - world.now()
                - side.ticksTo(bot, side.row(at))
                - side.row(at).get(ObjectiveField.WORK_TICKS);
    }
}
