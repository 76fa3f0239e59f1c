package sirocco.fx.effects;

import org.joml.Vector3f;
import sirocco.core.config.Config;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.event.Impact;
import sirocco.core.level.Surface;
import sirocco.core.scene.Decal;
import sirocco.core.view.Units;

/** What is thrown up and what is left where a bullet, a grenade or a blow lands. */
final class Impacts {
    /** How much larger the way out is than the way in. */
    private static final float EXIT_SCALE = 1.35f;

    /** How far debris leans from the normal toward the way that the bullet would glance off. */
    private static final float GLANCE = 0.45f;

    /** The share of what flies from a level surface that is the dust that lay on it. */
    private static final float SETTLED_DUST = 0.75f;

    /** Metres behind a body within which a wall is spattered. */
    private static final float SPATTER_RANGE = 2.2f;

    /** Metres from the eye within which a hit is on the viewer, and would only blind them. */
    private static final float OWN_BODY = 1.1f;

    private static final float ENLARGEMENT_PER_METRE = 0.018f;
    private static final float MOST_ENLARGEMENT = 1.8f;

    /** What sparks cast at one metre, where the noon sun casts 10. */
    private static final float SPARK_LIGHT = 1.1f;

    private final EffectParts stock;
    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3f travel = new Vector3f();
    private final Vector3f away = new Vector3f();
    private final Vector3f colour = new Vector3f();

    Impacts(EffectParts stock) {
        this.stock = stock;
    }

    void struck(Impact impact) {
        read(impact);
        if (impact.surface == Surface.FLESH) {
            wound();
            return;
        }
        Reactions.Reaction reaction = Reactions.of(impact.surface);
        float scale = stock.chance.between(0.85f, 1.2f) * (impact.exit ? EXIT_SCALE : 1);
        away.set(travel);
        if (!impact.exit) {
            away.reflect(normal).mul(GLANCE).add(normal).normalize();
        }
        Particles particles = stock.particles.from(point, away).before(normal).scaled(scale * legibility());
        particles.above(stock.probe.floorBefore(point, normal)).emitAll(reaction.bright());
        reaction.colour().lerp(Hues.STREET_DUST, Math.max(0, normal.y) * SETTLED_DUST, colour);
        particles.tinted(colour).emitAll(reaction.tinted());
        Decal.Mark mark = reaction.mark();
        if (mark != null) {
            Decal decal = stock.decals.leave(mark, point, normal, reaction.radius() * scale, colour);
            decal.heat = impact.surface == Surface.METAL ? 0.5f : 0;
        }
        if (impact.surface == Surface.METAL) {
            stock.flashes.flash(point.fma(0.2f, normal), Hues.FLASH, SPARK_LIGHT, 0.08f);
        }
    }

    /** Far impacts are drawn larger than life, so that a player can see where the shots are going. */
    private float legibility() {
        return Math.min(MOST_ENLARGEMENT, 1 + point.distance(stock.eye) * ENLARGEMENT_PER_METRE);
    }

    /** Dust from the uniform where the bullet goes in, and blood where it comes out. */
    private void wound() {
        if (stock.firstPerson == Config.NOBODY || point.distance(stock.eye) > OWN_BODY) {
            Particles particles = stock.particles.from(point, travel.negate(away));
            particles.tinted(Hues.STREET_DUST).scaled(0.6f).emit(Reactions.PUFFS);
            particles
                    .tinted(Hues.BLOOD)
                    .scaled(0.8f)
                    .emitAll(Reactions.of(Surface.FLESH).tinted());
            particles
                    .toward(travel)
                    .scaled(1.3f)
                    .emitAll(Reactions.of(Surface.FLESH).tinted());
        }
        Probe probe = stock.probe;
        if (probe.hits(point, away.set(travel).sub(0, 0.3f, 0).normalize(), SPATTER_RANGE)) {
            stock.decals.leave(
                    Decal.Mark.SPATTER, probe.point, probe.normal, 0.26f + probe.distance * 0.08f, Hues.BLOOD);
        }
    }

    void bounced(Impact impact) {
        read(impact);
        Particles particles = stock.particles.from(point, normal).before(normal).scaled(0.5f);
        particles.tinted(Hues.STREET_DUST).emit(Reactions.PUFFS).strength = 0.5f;
    }

    /** A bullet's harm was shown by its impact. This is for the rest. */
    void hurt(Damage damage) {
        if ((damage.cause == Cause.MELEE || damage.cause == Cause.SKILL) && damage.victim != stock.firstPerson) {
            stock.particles.from(Units.real(damage.point, point), Probe.UP).tinted(Hues.STREET_DUST);
            stock.particles.emit(Reactions.PUFFS).reach = 0.4f;
        }
    }

    private void read(Impact impact) {
        Units.real(impact.point, point);
        Units.real(impact.normal, normal);
        Units.real(impact.direction, travel);
        // A bullet that starts inside a brush meets no face.
        if (normal.lengthSquared() < 0.5f) {
            normal.set(Probe.UP);
        }
    }
}
