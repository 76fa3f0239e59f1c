package sirocco.rules;

import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.match.Match;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;

/** Empties the queue at the end of a tick. Nothing that it does can take back an effect already queued. */
final class Settlement {
    private final Match match;
    private final EffectQueue queue;
    private final Health health;
    private final Buffs buffs;

    Settlement(Match match, EffectQueue queue, Health health, Buffs buffs) {
        this.match = match;
        this.queue = queue;
        this.health = health;
        this.buffs = buffs;
    }

    void settle() {
        for (Effect effect = queue.poll(); effect != null; effect = queue.poll()) {
            PlayerRow target = match.state.player(effect.target);
            // Nothing reaches a player who is down but their own bleeding.
            if ((target.standing() || (target.downed() && effect.cause == Cause.BLEEDING))
                    && !(harmful(effect) && immune(target, effect))) {
                apply(effect, target);
            }
        }
    }

    /** A prediction settles only the buffs that its player gives themselves or outlives, since those change speed. */
    void guess() {
        for (Effect effect = queue.poll(); effect != null; effect = queue.poll()) {
            boolean ownBuff = effect.kind == Effect.Kind.BUFF && effect.target == effect.actor;
            if (ownBuff || effect.kind == Effect.Kind.EXPIRY) {
                apply(effect, match.state.player(effect.target));
            }
        }
    }

    private void apply(Effect effect, PlayerRow target) {
        switch (effect.kind) {
            case DAMAGE -> health.hurt(target, effect);
            case HEAL -> health.heal(target, effect.amount);
            case ARMOUR -> health.addArmour(target, effect.amount);
            case EXPIRY -> Buffs.expire(target, effect.source);
            case BUFF -> buffs.apply(target, effect);
            case BLIND -> blind(target, effect.amount);
        }
    }

    private void blind(PlayerRow target, int ticks) {
        int until = match.state.tick() + ticks;
        target.vitals.set(Vitals.BLIND_UNTIL, Math.max(until, target.vitals.get(Vitals.BLIND_UNTIL)));
    }

    private boolean harmful(Effect effect) {
        return effect.kind == Effect.Kind.BLIND
                || effect.kind == Effect.Kind.DAMAGE
                || (effect.kind == Effect.Kind.BUFF
                        && match.setup.content().buff(effect.source).kind().harmful());
    }

    private boolean immune(PlayerRow target, Effect effect) {
        if (!MatchPhase.of(match.state).inPlay()) {
            return true;
        }
        if (effect.actor == target.slot) {
            return false;
        }
        boolean friendly = match.state.player(effect.actor).team() == target.team();
        return (friendly && !match.setup.rules().friendlyFire())
                || match.state.tick() < target.vitals.get(Vitals.PROTECTED_UNTIL);
    }
}
