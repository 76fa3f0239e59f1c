package sirocco.weapons;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Phase;
import sirocco.core.content.Skill;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.BodyRay;
import sirocco.core.query.Overlap;
import sirocco.core.query.Ray;
import sirocco.core.state.Arms;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.vocabulary.Topics;

/** Aims casts, and finds whom their hit phases touch: inside the shape, within range and not behind a wall. */
final class SkillHits {
    /** A point cast lands this far off the surface that it meets, so that the surface does not shelter everyone. */
    private static final int STAND_OFF = Fixed.centimetres(25);

    /** A point cast that meets nothing falls to the ground, if that is within this distance. */
    private static final int FALL = Fixed.of(30);

    private final Match match;
    private final EventBus bus;
    private final AttackTargets targets;
    private final Ray ray = new Ray();
    private final BodyRay bodies = new BodyRay();
    private final Overlap shape = new Overlap();
    private final Effect effect = new Effect();
    private final Vec castingSpot = new Vec();
    private final Vec point = new Vec();

    SkillHits(Match match, EventBus bus, AttackTargets targets) {
        this.match = match;
        this.bus = bus;
        this.targets = targets;
    }

    /** Where a hit's shape begins. */
    static Vec origin(PlayerRow caster, Skill skill, Phase.Hit hit, Vec into) {
        boolean remote = skill.cast() == Skill.Cast.POINT && hit.target() != Phase.Target.SELF;
        return remote ? caster.arms.read(Arms.TARGET_X, into) : caster.chest(into);
    }

    void aim(PlayerRow caster, Skill skill) {
        caster.arms.set(Arms.CAST_YAW, Handling.yaw(caster));
        caster.arms.set(Arms.CAST_PITCH, Handling.pitch(caster));
        if (skill.cast() == Skill.Cast.POINT) {
            caster.arms.write(Arms.TARGET_X, spotLookedAt(caster, skill));
        }
    }

    void resolve(PlayerRow caster, Skill skill, Phase.Hit hit) {
        origin(caster, skill, hit, shape.origin);
        caster.arms.read(Arms.CAST_X, castingSpot);
        long range = (long) skill.range() * skill.range();
        for (int left = touched(caster, skill, hit); left != 0; left &= left - 1) {
            PlayerRow target = match.state.player(Integer.numberOfTrailingZeros(left));
            boolean reached = hit.target() == Phase.Target.SELF
                    || ((target.slot == caster.slot || target.position(point).distanceSquared(castingSpot) <= range)
                            && targets.exposure(shape.origin, target) > 0);
            if (reached) {
                act(caster, skill, hit, target.slot);
            }
        }
    }

    /** The first wall or enemy along the look; or, where there is neither in range, the ground below its end. */
    private Vec spotLookedAt(PlayerRow caster, Skill skill) {
        int strayed = caster.arms
                .read(Arms.CAST_X, castingSpot)
                .subtract(caster.position(point))
                .length();
        caster.eye(ray.origin);
        ray.direction.look(caster.arms.get(Arms.CAST_YAW), caster.arms.get(Arms.CAST_PITCH));
        ray.range = Math.max(0, skill.range() - strayed);
        bus.ask(Topics.PHYSICS_RAY, ray);
        bodies.origin.set(ray.origin);
        bodies.direction.set(ray.direction);
        bodies.range = ray.distance;
        bodies.ignored = targets.side(caster);
        bodies.lag = caster.seat.get(Seat.VIEW_LAG);
        if (bus.ask(Topics.PHYSICS_BODIES, bodies).victim != Config.NOBODY || !ray.hit) {
            ray.origin.addScaled(ray.direction, bodies.distance);
            ray.direction.set(0, -Fixed.ONE, 0);
            ray.range = FALL;
            if (!bus.ask(Topics.PHYSICS_RAY, ray).hit) {
                return point.set(ray.origin);
            }
        }
        return standOff();
    }

    /** Steps back from the surface that the ray met, but not into another. */
    private Vec standOff() {
        ray.origin.set(ray.point).addScaled(ray.normal, Fixed.millimetres(2));
        ray.direction.set(ray.normal);
        ray.range = 2 * STAND_OFF;
        return point.set(ray.origin).addScaled(ray.direction, bus.ask(Topics.PHYSICS_RAY, ray).distance / 2);
    }

    private int touched(PlayerRow caster, Skill skill, Phase.Hit hit) {
        if (hit.target() == Phase.Target.SELF) {
            return 1 << caster.slot;
        }
        shape.shape = hit.shape();
        shape.yaw = caster.arms.get(Arms.CAST_YAW);
        shape.pitch = skill.cast() == Skill.Cast.DIRECTION ? caster.arms.get(Arms.CAST_PITCH) : 0;
        shape.radius = hit.radius();
        shape.length = hit.length();
        shape.width = hit.width();
        shape.height = hit.height();
        shape.angle = hit.angle();
        boolean hostile = hit.target() == Phase.Target.ENEMIES;
        shape.lag = hostile ? caster.seat.get(Seat.VIEW_LAG) : 0;
        return bus.ask(Topics.PHYSICS_OVERLAP, shape).touched
                & (hostile ? ~targets.spared(caster) : targets.side(caster));
    }

    private void act(PlayerRow caster, Skill skill, Phase.Hit hit, int target) {
        if (hit.maxDamage() > 0) {
            effect.of(Effect.Kind.DAMAGE, caster.slot, target, Cause.SKILL, skill.id(), hit.minDamage());
            effect.most = hit.maxDamage();
            effect.critChance = hit.critChance();
            targets.strikeFrom(shape.origin, effect);
        }
        targets.affect(caster, target, hit.onHit(), shape.origin);
    }
}
