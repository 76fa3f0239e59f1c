package sirocco.rules;

import sirocco.core.config.Config;
import sirocco.core.content.BuffType;
import sirocco.core.content.Content;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.state.Buff;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

/** The buffs on players: the stats that they add up to, their hurts and ends, and how they stack. */
final class Buffs {
    private static final int PER_CENT = 100;

    /** However many buffs add up, speed stays between these percentages. */
    private static final int SLOWEST = 10;

    private static final int FASTEST = 250;

    private final Match match;
    private final Content content;
    private final EffectQueue queue;
    private final PlayerEvents herald;
    private final Effect due = new Effect();

    Buffs(Match match, EffectQueue queue, PlayerEvents herald) {
        this.match = match;
        this.content = match.setup.content();
        this.queue = queue;
        this.herald = herald;
    }

    /** Fixes the stats that the whole tick works with. Percentages add, so the order of the buffs does not matter. */
    void snapshot() {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = match.state.player(slot);
            if (player.alive() && match.runs(slot)) {
                snapshot(player);
            }
        }
    }

    void queueWhatIsDue() {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = match.state.player(slot);
            for (int i = 0; match.runs(slot) && i < count(player); i++) {
                queueWhatIsDue(player, player.buffs.get(i));
            }
        }
    }

    void apply(PlayerRow player, Effect effect) {
        BuffType type = content.buff(effect.source);
        int index = indexOf(player, type.id());
        if (index >= 0 && type.stacking() == BuffType.Stacking.IGNORE) {
            return;
        }
        int now = match.state.tick();
        Row<Buff> buff = index >= 0 ? player.buffs.get(index) : add(player, type);
        int ticksLeft = Math.max(0, buff.get(Buff.ENDS_AT) - now);
        boolean extended = type.stacking() == BuffType.Stacking.EXTEND;
        int ticks = extended ? Math.min(ticksLeft + effect.amount, effect.amount * type.maxStacks()) : effect.amount;
        buff.set(Buff.ENDS_AT, now + Math.max(ticks, ticksLeft));
        buff.set(Buff.SOURCE, effect.actor);
        int mostStacks = type.stacking() == BuffType.Stacking.STACK ? type.maxStacks() : 1;
        buff.set(Buff.STACKS, Math.min(mostStacks, buff.get(Buff.STACKS) + 1));
        if (type.kind() == BuffType.Kind.SHIELD) {
            buff.set(
                    Buff.POINTS,
                    Math.min(buff.get(Buff.POINTS) + type.amount(), type.amount() * buff.get(Buff.STACKS)));
            sumShields(player);
        }
        herald.announce(Topics.BUFF_APPLIED, player, type.id());
    }

    static void expire(PlayerRow player, int id) {
        int index = indexOf(player, id);
        if (index >= 0) {
            remove(player, index);
        }
    }

    /** Takes damage from the shields, oldest first, and returns how much they took. A shield that is used up ends. */
    static int drainShields(PlayerRow player, int damage) {
        int left = damage;
        int index = 0;
        while (left > 0 && index < count(player)) {
            Row<Buff> buff = player.buffs.get(index);
            int taken = Math.min(left, buff.get(Buff.POINTS));
            buff.add(Buff.POINTS, -taken);
            left -= taken;
            if (taken > 0 && !buff.is(Buff.POINTS)) {
                remove(player, index);
            } else {
                index++;
            }
        }
        sumShields(player);
        return damage - left;
    }

    static void removeAll(PlayerRow player) {
        while (count(player) > 0) {
            remove(player, 0);
        }
        player.vitals.set(Vitals.SPEED, Fixed.ONE);
        player.vitals.set(Vitals.STUNNED, false);
        player.vitals.set(Vitals.SILENCED, false);
    }

    private void snapshot(PlayerRow player) {
        int speed = PER_CENT + player.vitals.get(Vitals.PACE);
        boolean stunned = false;
        boolean silenced = player.enemy() || player.downed();
        for (int i = 0; i < count(player); i++) {
            Row<Buff> buff = player.buffs.get(i);
            BuffType type = content.buff(buff.get(Buff.ID));
            int amount = type.amount() * buff.get(Buff.STACKS);
            speed += type.kind() == BuffType.Kind.HASTE ? amount : 0;
            speed -= type.kind() == BuffType.Kind.SLOW ? amount : 0;
            stunned |= type.kind() == BuffType.Kind.STUN;
            silenced |= type.kind() == BuffType.Kind.SILENCE;
        }
        player.vitals.set(Vitals.SPEED, Fixed.ratio(Fixed.clamp(speed, SLOWEST, FASTEST), PER_CENT));
        player.vitals.set(Vitals.STUNNED, stunned);
        player.vitals.set(Vitals.SILENCED, silenced);
    }

    private void queueWhatIsDue(PlayerRow player, Row<Buff> buff) {
        BuffType type = content.buff(buff.get(Buff.ID));
        int now = match.state.tick();
        int source = buff.get(Buff.SOURCE);
        if (type.kind() == BuffType.Kind.DAMAGE_OVER_TIME && (now - buff.get(Buff.STARTED_AT)) % type.period() == 0) {
            due.of(
                    Effect.Kind.DAMAGE,
                    source,
                    player.slot,
                    Cause.BUFF,
                    type.id(),
                    type.amount() * buff.get(Buff.STACKS));
            player.chest(due.point);
            due.direction.y = -Fixed.ONE;
            queue.add(due);
        }
        if (now >= buff.get(Buff.ENDS_AT)) {
            queue.add(due.of(Effect.Kind.EXPIRY, source, player.slot, Cause.BUFF, type.id(), 0));
        }
    }

    /** A row for a new buff. If all are taken, the buff that is nearest its end makes room. */
    private Row<Buff> add(PlayerRow player, BuffType type) {
        if (count(player) == player.buffs.size()) {
            int soonest = 0;
            for (int i = 1; i < player.buffs.size(); i++) {
                if (player.buffs.get(i).get(Buff.ENDS_AT)
                        < player.buffs.get(soonest).get(Buff.ENDS_AT)) {
                    soonest = i;
                }
            }
            remove(player, soonest);
        }
        Row<Buff> buff = player.buffs.get(count(player));
        player.vitals.add(Vitals.BUFFS, 1);
        buff.set(Buff.ID, type.id());
        buff.set(Buff.STARTED_AT, match.state.tick());
        return buff;
    }

    /** Closes the gap, so that the buffs stay at the front of their rows, oldest first. */
    private static void remove(PlayerRow player, int index) {
        player.vitals.add(Vitals.BUFFS, -1);
        for (int i = index; i < count(player); i++) {
            player.buffs.get(i).copyFrom(player.buffs.get(i + 1));
        }
        player.buffs.get(count(player)).clear();
        sumShields(player);
    }

    private static void sumShields(PlayerRow player) {
        int points = 0;
        for (int i = 0; i < count(player); i++) {
            points += player.buffs.get(i).get(Buff.POINTS);
        }
        player.vitals.set(Vitals.SHIELD, points);
    }

    private static int indexOf(PlayerRow player, int id) {
        for (int i = 0; i < count(player); i++) {
            if (player.buffs.get(i).get(Buff.ID) == id) {
                return i;
            }
        }
        return -1;
    }

    private static int count(PlayerRow player) {
        return player.vitals.get(Vitals.BUFFS);
    }
}
