package sirocco.rules;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Tuning;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.event.Effect;
import sirocco.core.event.Footfall;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;
import sirocco.rules.mode.ModeRules;

/** Damage, and what stands against it: shields first, then armour, then health, which returns with time. */
final class Health {
    private static final int PER_CENT = 100;

    private final MatchState state;
    private final Tuning tuning;
    private final Tuning.Life life;
    private final EventBus bus;
    private final EffectQueue queue;
    private final Lives lives;
    private final Drops drops;
    private final Scoring scoring;
    private final ModeRules mode;
    private final Downs downs;
    private final Damage damage = new Damage();
    private final Effect own = new Effect();

    Health(Match match, EventBus bus, EffectQueue queue, Lives lives, Drops drops, ModeRules mode, Downs downs) {
        this.state = match.state;
        this.tuning = match.setup.content().tuning();
        this.life = tuning.life();
        this.bus = bus;
        this.queue = queue;
        this.lives = lives;
        this.drops = drops;
        this.scoring = new Scoring(match, mode);
        this.mode = mode;
        this.downs = downs;
    }

    /** A full recovery wipes the slate: those who hurt the player before it earn no assist. */
    void heal(PlayerRow player, int points) {
        int health = Math.min(life.health(), player.vitals.get(Vitals.HEALTH) + points);
        player.vitals.set(Vitals.HEALTH, health);
        if (health == life.health()) {
            player.vitals.set(Vitals.ATTACKERS, 0);
        }
    }

    void addArmour(PlayerRow player, int points) {
        player.vitals.set(Vitals.ARMOUR, Math.min(life.maxArmour(), player.vitals.get(Vitals.ARMOUR) + points));
    }

    void land(Footfall landing) {
        int excess = landing.speed - life.safeFallSpeed();
        if (excess > 0) {
            int span = Math.max(1, life.lethalFallSpeed() - life.safeFallSpeed());
            int points = (int) ((long) life.health() * Math.min(excess, span) / span);
            own.of(Effect.Kind.DAMAGE, landing.actor, landing.actor, Cause.FALL, 0, points);
            own.point.set(landing.point);
            own.direction.y = -Fixed.ONE;
            queue.add(own);
        }
    }

    void regenerate() {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            long rested = (long) state.tick() - player.vitals.get(Vitals.HURT_AT) - life.regenerationDelay();
            boolean marked = player.vitals.get(Vitals.HEALTH) < life.health() || player.vitals.is(Vitals.ATTACKERS);
            if (rested > 0 && marked && player.standing() && !player.enemy()) {
                int due = (int) (regainedIn(rested) - regainedIn(rested - 1));
                queue.add(own.of(Effect.Kind.HEAL, slot, slot, Cause.BUFF, 0, due));
            }
        }
    }

    void hurt(PlayerRow victim, Effect effect) {
        int points = roll(effect);
        if (points <= 0) {
            return;
        }
        PlayerRow attacker = state.player(effect.actor);
        points = mode.damage(attacker, points);
        damage.absorbed = absorb(victim, points, effect.cause);
        damage.amount = points - damage.absorbed;
        int lost = Math.min(damage.amount, victim.vitals.get(Vitals.HEALTH));
        victim.vitals.add(Vitals.HEALTH, -lost);
        victim.vitals.set(Vitals.HURT_AT, state.tick());
        scoring.countDamage(attacker, victim, lost + damage.absorbed);
        if (!victim.alive()) {
            downs.catchFall(victim, attacker);
        }
        damage.killed = !victim.alive();
        damage.assists = damage.killed ? scoring.countKill(attacker, victim, effect.headshot) : 0;
        if (damage.killed) {
            lives.end(victim, attacker.slot);
            if (mode.leavesDrop(victim)) {
                drops.leave(victim);
            }
        }
        announce(attacker, effect);
    }

    private long regainedIn(long ticks) {
        return ticks * life.regeneration() / Config.TICK_RATE;
    }

    private int roll(Effect effect) {
        int points = effect.most > effect.amount ? state.roll(effect.amount, effect.most) : effect.amount;
        damage.critical = effect.critChance > 0 && state.roll(1, PER_CENT) <= effect.critChance;
        return damage.critical ? Fixed.mul(points, tuning.critFactor()) : points;
    }

    /** Nothing softens a fall, and armour does not stop what is already under it. */
    private int absorb(PlayerRow victim, int points, Cause cause) {
        int shielded = cause == Cause.FALL ? 0 : Buffs.drainShields(victim, points);
        if (cause == Cause.FALL || cause == Cause.BUFF) {
            return shielded;
        }
        int armoured = Math.min(victim.vitals.get(Vitals.ARMOUR), Fixed.mul(points - shielded, life.armourShare()));
        victim.vitals.add(Vitals.ARMOUR, -armoured);
        return shielded + armoured;
    }

    private void announce(PlayerRow attacker, Effect effect) {
        PlayerEvents.stamp(damage, attacker);
        damage.victim = effect.target;
        damage.headshot = effect.headshot;
        damage.pierced = effect.pierced;
        damage.cause = effect.cause;
        damage.source = effect.source;
        damage.point.set(effect.point);
        damage.direction.set(effect.direction);
        bus.emit(Topics.DAMAGE_DEALT, damage);
        if (damage.killed) {
            bus.emit(Topics.PLAYER_KILLED, damage);
        }
    }
}
