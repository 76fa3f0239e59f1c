package sirocco.fx.effects;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.event.Explosion;
import sirocco.core.scene.Decal;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.view.Units;

/** Explosions and fires. */
final class ExplosionEffects {
    /** The radius in metres of the blast that the styles are drawn for. */
    private static final float USUAL_RADIUS = 7;

    private static final float BLAST_LIGHT = 520;
    private static final float FIRE_LIGHT = 7;
    private static final double FIRE_SECONDS = 2.2;
    private static final int LOBES = 2;
    private static final int FIRES_TO_A_BURST = 4;

    /** So many fragments are traced, each for so many metres, and leave a hole in what they meet. */
    private static final int SHRAPNEL = 20;

    private static final float SHRAPNEL_RANGE = 5;

    /** Metres within which a wall is blackened. */
    private static final float SOOT_RANGE = 2;

    /** How far the wave is seen, in radii of the blast. */
    private static final float WAVE_REACH = 1.1f;

    private static final Vector3fc RUBBLE = new Vector3f(0.33f, 0.29f, 0.24f);

    private static final Vector3fc WALL_SOOT = new Vector3f(0.12f, 0.1f, 0.082f);

    /** Metres above the ground up to which rubble is painted, so that none lies on boots. */
    private static final float RUBBLE_DEPTH = 0.05f;

    private static final Plumes.Matter FIREBALL =
            new Plumes.Matter(new Vector3f(0.1f, 0.093f, 0.086f), 12, 1, 0.9f, 1.35f, 5);
    private static final Plumes.Matter OUTBURST = new Plumes.Matter(FIREBALL.colour(), 13, 0.7f, 1, 1.6f, 3.5f);
    private static final Plumes.Matter FLARE = new Plumes.Matter(new Vector3f(0.06f), 4, 1, 0.2f, 1.8f, 1.1f);
    private static final Plumes.Matter THROWN_DUST =
            new Plumes.Matter(new Vector3f(0.19f, 0.155f, 0.115f), 9, 0.58f, 1, 0.15f, 4.5f);

    private static final List<ParticleStyle> FIRE = Flames.of(FIRE_SECONDS, 0.5, 0.45);

    /** Naming one of the blast's styles here builds them all while loading, and not in the first blast's frame. */
    private final List<ParticleStyle> flash = BlastStyles.FLASH;

    private final EffectParts stock;
    private final Vector3f point = new Vector3f();
    private final Vector3f centre = new Vector3f();
    private final Vector3f bearing = new Vector3f();
    private final Vector3f spot = new Vector3f();

    ExplosionEffects(EffectParts stock) {
        this.stock = stock;
    }

    void exploded(Explosion explosion) {
        if (explosion.kind == Explosion.Kind.BLAST) {
            blast(Units.real(explosion.point, point), Probe.UP, Units.real(explosion.radius));
        }
    }

    /** An explosion that throws its debris one way. It looks smaller than the radius in which it hurts. */
    void blast(Vector3fc at, Vector3fc toward, float radius) {
        float scale = (float) Math.sqrt(radius / USUAL_RADIUS);
        Probe probe = stock.probe;
        Particles particles = stock.particles.from(at, toward).scaled(scale).above(probe.floorBefore(at, Probe.UP));
        particles.emitAll(flash);
        particles.emit(BlastStyles.FRAGMENTS).seed = particles.emit(BlastStyles.FRAGMENT_SMOKE).seed;
        particles.tinted(Hues.STREET_DUST).emitAll(BlastStyles.DEBRIS);
        centre.set(at).fma(probe.room(at, toward, 0.8f * scale, 0.2f), toward);
        spot.set(at).fma(probe.room(at, toward, 2 * scale, 0.4f), toward);
        stock.flashes.flash(spot, Hues.BLAST_LIT, BLAST_LIGHT * scale * scale, 0.75f);
        fireball(at, toward, scale);
        stock.shimmers.wave(at, WAVE_REACH * radius);
        stock.shimmers.heat(spot.set(centre).add(0, scale, 0), 3 * scale, 2.4f);
        if (probe.ground(at, 1.6f * scale)) {
            stock.decals.leave(Decal.Mark.SCORCH, probe.point, probe.normal, 2.1f * scale, Hues.SOOT).heat = 1;
            stock.decals.leave(Decal.Mark.RUBBLE, probe.point, probe.normal, 2.2f * scale, RUBBLE).depth = RUBBLE_DEPTH;
            particles
                    .from(probe.point, Probe.UP)
                    .above(probe.point.y)
                    .scaled(scale)
                    .tinted(Hues.STREET_DUST);
            particles.emitAll(BlastStyles.DUST);
        }
        scarWalls(scale);
    }

    /** Holes in the walls round about, and soot on the nearest. */
    private void scarWalls(float scale) {
        Probe probe = stock.probe;
        boolean sooted = false;
        for (int i = 0; i < SHRAPNEL; i++) {
            float course = (i + stock.chance.between(0, 1)) * (float) (2 * Math.PI) / SHRAPNEL;
            Units.look(course, stock.chance.between(-0.15f, 0.4f), bearing);
            if (!probe.hits(centre, bearing, SHRAPNEL_RANGE * scale) || probe.distance == 0) {
                continue;
            }
            Reactions.Reaction reaction = Reactions.of(probe.surface);
            Decal.Mark mark = reaction.mark();
            if (mark != null) {
                float size = reaction.radius() * stock.chance.between(0.7f, 1.6f);
                stock.decals.leave(mark, probe.point, probe.normal, size, reaction.colour());
            }
            if (!sooted && probe.distance < SOOT_RANGE * scale) {
                sooted = true;
                stock.decals.leave(Decal.Mark.SCORCH, probe.point, probe.normal, 1.7f * scale, WALL_SOOT);
            }
        }
    }

    private void fireball(Vector3fc at, Vector3fc toward, float scale) {
        float rise = stock.probe.room(at, toward, 1.6f * scale, 0.6f);
        stock.plumes.release(FIREBALL, at, spot.set(toward).mul(rise), 1.75f * scale);
        // A smaller ball bursts from its shoulder, or the outline would be round.
        stock.chance.bearing(bearing).fma(1.3f, toward).normalize();
        spot.set(bearing).mul(stock.probe.room(at, bearing, 3.3f * scale, 0.6f));
        stock.plumes.release(OUTBURST, at, spot, 0.85f * scale);
        stock.chance.bearing(bearing);
        for (int lobe = 0; lobe < LOBES; lobe++) {
            bearing.rotateY(stock.chance.between(2.4f, 3.8f));
            float room = stock.probe.room(centre, bearing, 2.4f * scale, 0.5f);
            spot.set(bearing).mul(room).fma(stock.chance.between(0, 0.2f) * rise, toward);
            stock.plumes.release(THROWN_DUST, at, spot, stock.chance.between(0.75f, 0.95f) * scale);
        }
    }

    /** A ball of flame, and fires on whatever ground it can reach within a radius. */
    void ignite(Vector3fc at, float radius) {
        Probe probe = stock.probe;
        centre.set(at).add(0, probe.room(at, Probe.UP, 0.5f, 0.1f), 0);
        stock.plumes.release(FLARE, at, stock.chance.bearing(spot).mul(0.5f).add(0, 0.6f, 0), 0.8f);
        float seconds = FIRE.get(1).duration();
        stock.flashes.burn(spot.set(centre).add(0, 0.4f, 0), FIRE_LIGHT, seconds);
        stock.shimmers.heat(spot.add(0, 0.5f, 0), Math.max(1.2f, radius), seconds);
        for (int fire = 0; fire < FIRES_TO_A_BURST; fire++) {
            float wanted = radius * (float) Math.sqrt(stock.chance.between(0, 0.8f));
            float room = probe.room(centre, stock.chance.bearing(bearing), wanted, 0.3f);
            if (probe.ground(spot.set(centre).fma(room, bearing), radius)) {
                float scale = stock.chance.between(0.8f, 1.35f);
                stock.particles
                        .from(probe.point, Probe.UP)
                        .above(probe.point.y)
                        .scaled(scale)
                        .emitAll(FIRE);
                stock.decals.leave(Decal.Mark.SCORCH, probe.point, probe.normal, 0.7f * scale, Hues.SOOT).heat = 1;
            }
        }
    }
}
