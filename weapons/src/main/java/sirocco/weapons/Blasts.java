package sirocco.weapons;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.event.Explosion;
import sirocco.core.match.Match;
import sirocco.core.math.Vec;
import sirocco.core.query.Overlap;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;

/** Whom a blast hurts, and how much. */
final class Blasts {
    private final Match match;
    private final EventBus bus;
    private final AttackTargets targets;
    private final Overlap sphere = new Overlap();
    private final Effect fragments = new Effect();
    private final Vec offset = new Vec();

    Blasts(Match match, EventBus bus, AttackTargets targets) {
        this.match = match;
        this.bus = bus;
        this.targets = targets;
    }

    /**
     * A blast hurts whoever caused it too. Each part of a body behind cover takes a quarter off, and all of it is safe.
     * Nobody's blast counts as each victim's own doing.
     *
     * @param untouched a bit for each further player that it leaves alone
     * @return a bit for each player that it hurt
     */
    int wound(Explosion blast, Cause cause, int untouched) {
        sphere.origin.set(blast.point);
        sphere.radius = blast.radius;
        boolean nobodys = blast.actor == Config.NOBODY;
        int spared = untouched | (nobodys ? 0 : targets.spared(match.state.player(blast.actor)) & ~(1 << blast.actor));
        int hurt = 0;
        for (int left = bus.ask(Topics.PHYSICS_OVERLAP, sphere).touched & ~spared; left != 0; left &= left - 1) {
            PlayerRow victim = match.state.player(Integer.numberOfTrailingZeros(left));
            int exposure = targets.exposure(blast.point, victim);
            if (exposure > 0) {
                int distance = victim.chest(offset).subtract(blast.point).length();
                int open = blast.damageAt(distance);
                int damage = open * (exposure + 1) / (AttackTargets.SAMPLES + 1);
                targets.strikeFrom(
                        blast.point,
                        fragments.of(
                                Effect.Kind.DAMAGE,
                                nobodys ? victim.slot : blast.actor,
                                victim.slot,
                                cause,
                                blast.weapon,
                                damage));
                hurt |= damage > 0 ? 1 << victim.slot : 0;
            }
        }
        return hurt;
    }
}
