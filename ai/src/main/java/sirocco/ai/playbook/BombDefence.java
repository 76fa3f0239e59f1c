package sirocco.ai.playbook;

import java.util.Arrays;
import java.util.List;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotNumbers;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.core.config.Config;
import sirocco.core.level.Marker;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchField;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.Row;
import sirocco.core.state.Sides;

/**
 * The defenders' round: share the sites, rotate to the one where attackers are seen, guard a dropped bomb that they have
 * found, and once it is planted gather, retake and defuse.
 */
final class BombDefence {
    /** A sighting counts for a site for this long, if it was within this many rings of it. */
    private static final int ALARM_TIME = Config.ticks(10_000);

    private static final int ALARM_RINGS = 2;

    /** With no more than this to spare after walking to the bomb and defusing it, the defuser works whoever is in sight. */
    private static final int LAST_MOMENT = Config.ticks(1500);

    /** A dropped bomb is noticed within this distance, by its top. */
    private static final int NOTICED_WITHIN = Fixed.of(25);

    private static final int BOMB_HEIGHT = Fixed.centimetres(20);

    private final Side side;
    private final BotWorld world;
    private final BotNumbers.Plans numbers = BotNumbers.builtIn().plans();
    private final Muster muster;
    private final List<Vec> enemyStarts;

    /** When one of the team last saw each enemy near a site, and which. */
    private final int[] seenAt = new int[Config.MAX_PLAYERS];

    private final int[] seenNear = new int[Config.MAX_PLAYERS];
    private final Vec target = new Vec();

    /** Where the team last saw the bomb lie, while {@link #found}. */
    private final Vec lying = new Vec();

    private boolean found;
    private int liveAt = BotWorld.NEVER;

    /** The site of the team's first bot in this round, drawn at random. */
    private int firstSite;

    /** Whether all but a scout guard one site in this round. */
    private boolean stacked;

    BombDefence(Side side) {
        this.side = side;
        world = side.world;
        muster = new Muster(world);
        enemyStarts = side.starts(Marker.Role.ATTACKER_SPAWN, 0);
    }

    void assign(Bot bot, Row<ObjectiveField> bomb, Duty duty) {
        if (liveAt != world.state.match.get(MatchField.LIVE_AT)) {
            liveAt = world.state.match.get(MatchField.LIVE_AT);
            firstSite = bot.random.nextInt(0, side.sites() - 1);
            stacked = bot.chance(stackChance());
            found = false;
            Arrays.fill(seenAt, BotWorld.NEVER);
            muster.reset();
        }
        if (ObjectiveState.of(bomb) == ObjectiveState.PLANTED) {
            retake(bot, bomb, duty);
            return;
        }
        reportEnemies(bot);
        reportBomb(bot, bomb);
        int rank = Side.rank(bot.self.slot, side.bots());
        int own = ((stacked ? Math.min(rank, 1) : rank) + firstSite) % side.sites();
        int site = threatenedSite(own);
        Vec place = found ? lying : side.placeOf(side.row(site));
        duty.post(site == own || found ? Job.HOLD : Job.ROTATE, place, numbers.spread(), Side.pick(enemyStarts, bot));
    }

    /** Where help from the other site would come too late, it is better to guess, and to retake at full strength. */
    private int stackChance() {
        side.row(0).read(ObjectiveField.X, target);
        int apart = BotWorld.distance(target, side.placeOf(side.row(side.sites() - 1)));
        return Math.max(0, apart - numbers.rotation()) / Fixed.ONE * numbers.stackPerMetre();
    }

    private void reportEnemies(Bot bot) {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            Contact enemy = bot.memory.of(slot);
            int metAt = Math.max(enemy.seenAt, enemy.hurtMeAt);
            if (metAt > seenAt[slot]) {
                int site = side.siteNear(enemy.feet);
                if (BotWorld.within(enemy.feet, side.placeOf(side.row(site)), ALARM_RINGS * numbers.ring())) {
                    seenAt[slot] = metAt;
                    seenNear[slot] = site;
                }
            }
        }
    }

    /** The team forgets the bomb only when one of them sees that it is gone. */
    private void reportBomb(Bot bot, Row<ObjectiveField> bomb) {
        boolean dropped = ObjectiveState.of(bomb) == ObjectiveState.DROPPED;
        if (dropped && sees(bot, side.placeOf(bomb))) {
            found = true;
            bomb.read(ObjectiveField.X, lying);
        } else if (found && sees(bot, lying)) {
            found = false;
        }
    }

    private boolean sees(Bot bot, Vec ground) {
        target.set(ground).y += BOMB_HEIGHT;
        return BotWorld.within(bot.feet, ground, NOTICED_WITHIN) && bot.eyes.see(target);
    }

    /** The site at which enough of the living attackers have been seen, or else the bot's own. */
    private int threatenedSite(int own) {
        int attackers = Sides.alive(world.state, 1 - side.team);
        for (int i = 0; i < side.sites(); i++) {
            int site = (own + i) % side.sites();
            int seen = 0;
            for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
                seen += seenNear[slot] == site && world.since(seenAt[slot]) < ALARM_TIME ? 1 : 0;
            }
            if (seen > 0 && 100 * seen >= numbers.alarm() * attackers) {
                return site;
            }
        }
        return own;
    }

    private void retake(Bot bot, Row<ObjectiveField> bomb, Duty duty) {
        bomb.read(ObjectiveField.X, target);
        int worker = bomb.get(ObjectiveField.WORKER);
        int fuse = bomb.get(ObjectiveField.TIMER) - world.now();
        int work = bomb.get(ObjectiveField.WORK_TICKS);
        int spare = fuse - work - side.ticksTo(bot, bomb);
        int attackers = Sides.alive(world.state, 1 - side.team);
        int defenders = Sides.alive(world.state, side.team);
        // Those who are outnumbered give the attackers time to stray from the bomb.
        boolean waiting = attackers > defenders || (attackers > 0 && !muster.isReady(target, side.living(side.bots())));
        if (worker == bot.self.slot) {
            duty.go(Job.DEFUSE, target, fuse < work + LAST_MOMENT);
        } else if (worker == Config.NOBODY && (fuse < work || (side.isOverwhelmed() && fuse < numbers.lostCause()))) {
            side.flee(bot, target, duty);
        } else if (waiting && spare > numbers.lateRetake()) {
            muster.call(bot, target, duty);
        } else if (worker == Config.NOBODY && side.nearerThan(bot, bomb) == 0) {
            duty.go(Job.DEFUSE, target, spare < LAST_MOMENT);
        } else {
            duty.post(Job.RETAKE, target, numbers.spread(), Side.pick(enemyStarts, bot));
        }
    }
}
