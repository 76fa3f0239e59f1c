package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.CHIP;
import static sirocco.core.scene.ParticleStyle.Sprite.FLAME;
import static sirocco.core.scene.ParticleStyle.Sprite.GLOW;
import static sirocco.core.scene.ParticleStyle.Sprite.GRIT;
import static sirocco.core.scene.ParticleStyle.Sprite.JET;
import static sirocco.core.scene.ParticleStyle.Sprite.PUFF;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;
import static sirocco.core.scene.ParticleStyle.Sprite.TONGUE;
import static sirocco.core.scene.ParticleStyle.Sprite.WISP;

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

    private static final float BLAST_LIGHT = 260;
    private static final float FIRE_LIGHT = 12;
    private static final int LOBES = 2;
    private static final int FIRES_TO_A_BURST = 4;

    private static final Plumes.Matter FIREBALL =
            new Plumes.Matter(new Vector3f(0.12f, 0.108f, 0.095f), 10, 1, 1, 4.2f);
    private static final Plumes.Matter FLARE = new Plumes.Matter(Hues.SOOT, 4, 1, 1.8f, 1.1f);
    private static final Plumes.Matter THROWN_DUST =
            new Plumes.Matter(new Vector3f(0.24f, 0.195f, 0.145f), 8, 0.66f, 0.25f, 4);

    private static final List<ParticleStyle> FLASH = List.of(
            ParticleStyleBuilder.of(1, GLOW)
                    .lives(0.16, 0.16)
                    .offset(0.7, 0.7)
                    .size(3, 4.5)
                    .glows(Hues.FLASH, 2, 3)
                    .done(),
            ParticleStyleBuilder.of(9, TONGUE)
                    .lives(0.07, 0.13)
                    .cone(5, 80)
                    .size(0.4, 0.7)
                    .juts(2.4)
                    .glows(Hues.FIRE, 14, 2)
                    .done(),
            ParticleStyleBuilder.of(130, STREAK)
                    .lives(0.25, 1.3)
                    .speed(6, 30)
                    .cone(0, 86)
                    .size(0.011, 0.005)
                    .falls(2, 0)
                    .trails(0.022)
                    .fades(0, 0.3)
                    .glows(Hues.FLASH, 30, 2)
                    .done());

    private static final List<ParticleStyle> DEBRIS = List.of(
            ParticleStyleBuilder.of(16, JET)
                    .lives(0.55, 1.3)
                    .cone(6, 72)
                    .size(0.7, 1.1)
                    .juts(2.9)
                    .fades(0.02, 0.7)
                    .covers(1, 0.24, 0.23, 0.22)
                    .done(),
            ParticleStyleBuilder.of(14, GRIT)
                    .lives(0.9, 1.7)
                    .speed(8, 22)
                    .cone(0, 65)
                    .size(0.5, 1.6)
                    .falls(1.8, 0.6)
                    .fades(0, 0.5)
                    .covers(1, 0.35, 0.35, 0.35)
                    .done(),
            ParticleStyleBuilder.of(120, CHIP)
                    .lives(2, 4.5)
                    .speed(4, 21)
                    .cone(0, 75)
                    .size(0.036, 0.036)
                    .falls(0.5, 16)
                    .fades(0, 0.1)
                    .covers(1, 0.4, 0.4, 0.4)
                    .done());

    private static final List<ParticleStyle> DUST = List.of(
            ParticleStyleBuilder.of(22, PUFF)
                    .lives(1.2, 3)
                    .speed(8, 20)
                    .cone(80, 89)
                    .offset(0.3, 0.7)
                    .size(0.35, 1.5)
                    .floats(4.5, 0.35, 0.2)
                    .fades(0.02, 0.95)
                    .covers(0.7)
                    .done(),
            ParticleStyleBuilder.of(8, WISP)
                    .lives(6, 10)
                    .speed(1.5, 6)
                    .cone(25, 85)
                    .size(1.3, 3.2)
                    .floats(2, 0.12, 0.5)
                    .fades(0.1, 0.8)
                    .covers(0.42, 0.75, 0.75, 0.75)
                    .done());

    private static final List<ParticleStyle> FIRE = List.of(
            ParticleStyleBuilder.of(6, PUFF)
                    .lives(1.4, 2.4)
                    .over(2.2)
                    .speed(0.8, 1.6)
                    .cone(0, 18)
                    .offset(0.5, 0.8)
                    .size(0.22, 0.85)
                    .floats(1.2, 1.5, 0.25)
                    .fades(0.22, 0.8)
                    .covers(0.42, 0.05, 0.046, 0.042)
                    .done(),
            ParticleStyleBuilder.of(24, FLAME)
                    .lives(0.4, 0.85)
                    .over(2.2)
                    .speed(0, 0.3)
                    .cone(65, 88)
                    .offset(0, 0.5)
                    .size(0.24, 0.36)
                    .floats(2.5, 5.5, 0.07)
                    .upright(1.7)
                    .fades(0.2, 0.6)
                    .covers(0.7, 0.02, 0.015, 0.01)
                    .glows(Hues.FIRE, 7, 1.7)
                    .done(),
            ParticleStyleBuilder.of(14, STREAK)
                    .lives(0.7, 1.6)
                    .over(2.2)
                    .speed(1, 3)
                    .cone(0, 45)
                    .size(0.005, 0.003)
                    .floats(1.2, 1.6, 0.3)
                    .trails(0.025)
                    .glows(Hues.FIRE, 22, 1.5)
                    .done());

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
        particles.emitAll(FLASH);
        particles.tinted(Hues.STREET_DUST).emitAll(DEBRIS);
        centre.set(at).fma(probe.room(at, toward, 0.8f * scale, 0.2f), toward);
        stock.flashes.flash(centre, Hues.FLASH, BLAST_LIGHT * scale * scale, 0.4f);
        fireball(at, toward, scale);
        if (probe.ground(at, 1.6f * scale)) {
            stock.decals.leave(Decal.Mark.SCORCH, probe.point, probe.normal, 1.9f * scale, Hues.SOOT).heat = 1;
            particles
                    .from(probe.point, Probe.UP)
                    .above(probe.point.y)
                    .scaled(scale)
                    .tinted(Hues.STREET_DUST);
            particles.emitAll(DUST);
        }
    }

    private void fireball(Vector3fc at, Vector3fc toward, float scale) {
        float rise = stock.probe.room(at, toward, 1.6f * scale, 0.6f);
        stock.plumes.release(FIREBALL, at, spot.set(toward).mul(rise), 1.35f * scale);
        stock.chance.bearing(bearing);
        for (int lobe = 0; lobe < LOBES; lobe++) {
            bearing.rotateY(stock.chance.between(2.2f, 4));
            float room = stock.probe.room(centre, bearing, 1.45f * scale, 0.5f);
            spot.set(bearing).mul(room).fma(stock.chance.between(0.2f, 0.55f) * rise, toward);
            stock.plumes.release(THROWN_DUST, at, spot, stock.chance.between(0.8f, 1.05f) * scale);
        }
    }

    /** A ball of flame, and fires on whatever ground it can reach within a radius. */
    void ignite(Vector3fc at, float radius) {
        Probe probe = stock.probe;
        centre.set(at).add(0, probe.room(at, Probe.UP, 0.5f, 0.1f), 0);
        stock.plumes.release(FLARE, at, stock.chance.bearing(spot).mul(0.5f).add(0, 0.6f, 0), 0.8f);
        stock.flashes.burn(
                spot.set(centre).add(0, 0.4f, 0), FIRE_LIGHT, FIRE.get(1).duration());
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
