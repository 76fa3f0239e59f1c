package sirocco.weapons;

import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.OnHit;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;

/** Whom a player's attacks can touch, and how much of them a wall hides. Sets of players are a bit for each slot. */
final class AttackTargets {
    /** The points of a body that cover is tested at: head, chest and knees. */
    static final int SAMPLES = 3;

    private static final int KNEE_HEIGHT = Fixed.centimetres(40);

    private final Match match;
    private final EventBus bus;
    private final Ray ray = new Ray();
    private final Effect effect = new Effect();
    private final Vec sample = new Vec();

    AttackTargets(Match match, EventBus bus) {
        this.match = match;
        this.bus = bus;
        ray.anyHit = true;
    }

    /** The player and their teammates. */
    int side(PlayerRow player) {
        int side = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow other = match.state.player(slot);
            if (other.present() && other.team() == player.team()) {
                side |= 1 << slot;
            }
        }
        return side;
    }

    /** Those whom the player's attacks pass by: themselves and, without friendly fire, their teammates. */
    int spared(PlayerRow player) {
        return match.setup.rules().friendlyFire() ? 1 << player.slot : side(player);
    }

    /** How many of the {@link #SAMPLES} of a body have no wall between them and a point. */
    int exposure(Vec from, PlayerRow target) {
        int exposed = clear(from, target.eye(sample)) + clear(from, target.chest(sample));
        target.position(sample).y += KNEE_HEIGHT;
        return exposed + clear(from, sample);
    }

    /** Makes an effect land on its target's chest, pushing away from a point. */
    void strikeFrom(Vec from, Effect effect) {
        match.state.player(effect.target).chest(effect.point);
        effect.direction.set(effect.point).subtract(from).normalize();
        bus.emit(Topics.EFFECT_CAUSED, effect);
    }

    /** Does to a target what a hit's {@code on_hit} lists. */
    void affect(PlayerRow attacker, int target, List<OnHit> onHit, Vec from) {
        Content content = match.setup.content();
        for (int i = 0; i < onHit.size(); i++) {
            int value = onHit.get(i).value();
            int actor = attacker.slot;
            strikeFrom(
                    from,
                    switch (onHit.get(i).kind()) {
                        case STUN ->
                            effect.of(
                                    Effect.Kind.BUFF,
                                    actor,
                                    target,
                                    Cause.SKILL,
                                    content.tuning().stunBuff(),
                                    value);
                        case APPLY_BUFF ->
                            effect.of(
                                    Effect.Kind.BUFF,
                                    actor,
                                    target,
                                    Cause.SKILL,
                                    value,
                                    content.buff(value).ticks());
                        case HEAL -> effect.of(Effect.Kind.HEAL, actor, target, Cause.SKILL, 0, value);
                        case ARMOUR -> effect.of(Effect.Kind.ARMOUR, actor, target, Cause.SKILL, 0, value);
                    });
        }
    }

    private int clear(Vec from, Vec to) {
        return bus.ask(Topics.PHYSICS_RAY, ray.between(from, to)).hit ? 0 : 1;
    }
}
