package sirocco.weapons;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Tuning;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.event.Explosion;
import sirocco.core.level.Brush;
import sirocco.core.match.Match;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;

/** Whom a flashbang blinds, and for how long: by their distance, and by how squarely they face it. */
final class Blinding {
    /** The cosines between which a flash goes from the edge of the view to behind the head. */
    private static final int IN_VIEW = Angle.cos(Angle.degrees(55));

    private static final int BEHIND = Angle.cos(Angle.degrees(110));

    private final Match match;
    private final Tuning.Flashbang tuning;
    private final EventBus bus;
    private final AttackTargets targets;
    private final Ray ray = new Ray();
    private final Effect dazzle = new Effect();
    private final Vec eye = new Vec();
    private final Vec facing = new Vec();

    Blinding(Match match, EventBus bus, AttackTargets targets) {
        this.match = match;
        this.tuning = match.setup.content().tuning().flashbang();
        this.bus = bus;
        this.targets = targets;
        ray.mask = Brush.SIGHT;
        ray.anyHit = true;
    }

    /** It blinds its thrower too. */
    void blind(PlayerRow thrower, Vec origin) {
        int spared = targets.spared(thrower) & ~(1 << thrower.slot);
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow victim = match.state.player(slot);
            int ticks = victim.alive() && (spared & (1 << slot)) == 0 ? ticksFor(victim, origin) : 0;
            if (ticks > 0) {
                targets.strikeFrom(origin, dazzle.of(Effect.Kind.BLIND, thrower.slot, slot, Cause.GRENADE, 0, ticks));
            }
        }
    }

    private int ticksFor(PlayerRow victim, Vec origin) {
        ray.between(victim.eye(eye), origin);
        int near = Explosion.fading(tuning.ticks(), ray.range, tuning.innerRadius(), tuning.radius());
        if (near == 0 || bus.ask(Topics.PHYSICS_RAY, ray).hit) {
            return 0;
        }
        int cosine = Fixed.narrow(
                facing.look(Handling.yaw(victim), Handling.pitch(victim)).dot(ray.direction));
        int squarely = Fixed.div(Fixed.clamp(cosine, BEHIND, IN_VIEW) - BEHIND, IN_VIEW - BEHIND);
        return Fixed.mul(near, Fixed.lerp(tuning.facingAway(), Fixed.ONE, squarely));
    }
}
