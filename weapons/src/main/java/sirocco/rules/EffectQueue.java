package sirocco.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;

/**
 * This tick's effects, in the order in which they settle: by priority, target and cause. Ties go by what the effects
 * hold before they go by arrival, so the result does not depend on the order of queueing. It is empty between ticks:
 * whatever happens later is in the state, and is queued on its own tick.
 */
final class EffectQueue {
    /** More than a busy tick needs. The queue grows if it must, and stays grown. */
    private static final int USUAL_SIZE = 128;

    private static final Comparator<Effect> ORDER = Comparator.<Effect, Effect.Kind>comparing(effect -> effect.kind)
            .thenComparingInt(effect -> effect.target)
            .thenComparingInt(effect -> effect.actor)
            .thenComparing(effect -> effect.cause)
            .thenComparingInt(effect -> effect.source)
            .thenComparingInt(effect -> effect.amount)
            .thenComparingInt(effect -> effect.most)
            .thenComparingInt(effect -> effect.critChance)
            .thenComparingInt(effect -> effect.counter);

    private final PriorityQueue<Effect> waiting = new PriorityQueue<>(USUAL_SIZE, ORDER);
    private final List<Effect> pool = new ArrayList<>();
    private int used;

    EffectQueue() {
        while (pool.size() < USUAL_SIZE) {
            pool.add(new Effect());
        }
    }

    /** Queues a copy. One player's pellets that land together become one wound. */
    void add(Effect effect) {
        if (effect.cause == Cause.BULLET && mergePellet(effect)) {
            return;
        }
        if (used == pool.size()) {
            pool.add(new Effect());
        }
        Effect copy = pool.get(used);
        copy.copyFrom(effect);
        copy.counter = used++;
        waiting.add(copy);
    }

    /** The next effect, which is valid until something is added; or null when all are settled. */
    @Nullable
    Effect poll() {
        if (waiting.isEmpty()) {
            used = 0;
        }
        return waiting.poll();
    }

    /** The wound that grows is the only one with its target, actor and source, so its place in the order stays. */
    private boolean mergePellet(Effect pellet) {
        for (int i = 0; i < used; i++) {
            Effect wound = pool.get(i);
            if (wound.cause == Cause.BULLET
                    && wound.target == pellet.target
                    && wound.actor == pellet.actor
                    && wound.source == pellet.source) {
                wound.amount += pellet.amount;
                wound.most += pellet.most;
                wound.headshot |= pellet.headshot;
                wound.pierced &= pellet.pierced;
                return true;
            }
        }
        return false;
    }
}
