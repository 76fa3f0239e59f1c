package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.GLOW;
import static sirocco.core.scene.ParticleStyle.Sprite.PUFF;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;
import static sirocco.core.scene.ParticleStyle.Sprite.TONGUE;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.event.Explosion;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.view.Units;

/** A flashbang going off: an instant of white light, burning magnesium, and a ball of pale smoke. */
final class Flashbangs {
    private static final Vector3fc MAGNESIUM = new Vector3f(1, 0.97f, 0.92f);
    private static final float LIGHT = 420;
    private static final float LIGHT_SECONDS = 0.16f;

    /** Metres above it that its light is put, so that the ground is lit too. */
    private static final float LIGHT_ABOVE = 0.35f;

    private static final List<ParticleStyle> BANG = List.of(
            ParticleStyleBuilder.of(1, GLOW)
                    .lives(0.12, 0.12)
                    .offset(0.2, 0.2)
                    .size(1.6, 2.6)
                    .glows(MAGNESIUM, 14, 1)
                    .done(),
            ParticleStyleBuilder.of(10, TONGUE)
                    .lives(0.04, 0.08)
                    .cone(10, 100)
                    .size(0.14, 0.24)
                    .juts(3)
                    .glows(MAGNESIUM, 24, 0.6)
                    .done(),
            ParticleStyleBuilder.of(46, STREAK)
                    .lives(0.15, 0.7)
                    .speed(4, 17)
                    .cone(0, 95)
                    .size(0.007, 0.003)
                    .falls(3, 0)
                    .trails(0.02)
                    .fades(0, 0.3)
                    .glows(MAGNESIUM, 22, 1.2)
                    .done(),
            ParticleStyleBuilder.of(12, PUFF)
                    .lives(1.6, 3.6)
                    .speed(1.5, 6)
                    .cone(0, 90)
                    .size(0.2, 0.95)
                    .floats(5, 0.4, 0.15)
                    .fades(0.03, 0.9)
                    .covers(0.36, 0.7, 0.7, 0.7)
                    .done());

    private final EffectParts stock;
    private final Vector3f point = new Vector3f();

    Flashbangs(EffectParts stock) {
        this.stock = stock;
    }

    void exploded(Explosion explosion) {
        if (explosion.kind == Explosion.Kind.FLASH) {
            Units.real(explosion.point, point);
            stock.particles
                    .from(point, Probe.UP)
                    .above(stock.probe.floorBefore(point, Probe.UP))
                    .emitAll(BANG);
            stock.flashes.flash(point.add(0, LIGHT_ABOVE, 0), MAGNESIUM, LIGHT, LIGHT_SECONDS);
        }
    }
}
