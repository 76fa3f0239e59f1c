package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.FLAME;
import static sirocco.core.scene.ParticleStyle.Sprite.GLOW;
import static sirocco.core.scene.ParticleStyle.Sprite.PUFF;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;
import static sirocco.core.scene.ParticleStyle.Sprite.TONGUE;

import java.util.List;
import org.joml.Vector3f;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.view.Snapshot;
import sirocco.fx.prop.RocketPath;

/** The flame and the smoke behind each rocket in flight. */
final class RocketTrails {
    /** What a launcher throws out behind it. */
    static final List<ParticleStyle> BACKBLAST = List.of(
            ParticleStyleBuilder.of(4, TONGUE)
                    .lives(0.05, 0.09)
                    .cone(0, 22)
                    .size(0.12, 0.26)
                    .juts(3)
                    .glows(Hues.FIRE, 9, 2)
                    .done(),
            ParticleStyleBuilder.of(14, PUFF)
                    .lives(0.9, 2.2)
                    .speed(4, 22)
                    .cone(0, 24)
                    .size(0.16, 0.9)
                    .floats(6, 0.4, 0.15)
                    .fades(0.03, 0.9)
                    .covers(0.4, 0.6, 0.58, 0.55)
                    .done());

    /** A stretch of smoke is laid so often, and is drawn for a rocket that flies so many metres in that time. */
    private static final float PERIOD_SECONDS = 0.035f;

    private static final float USUAL_STRETCH = 2.4f;

    private static final float MOTOR_LIGHT = 14;

    /** Metres of flight before the motor lights, so that it does not blind the one who fired. */
    private static final float IGNITION = 3;

    private static final ParticleStyle SMOKE = ParticleStyleBuilder.of(9, PUFF)
            .lives(1.1, 2.4)
            .speed(0.1, 1.2)
            .offset(0, USUAL_STRETCH)
            .cone(0, 2)
            .size(0.11, 0.55)
            .floats(2, 0.25, 0.12)
            .fades(0.02, 0.95)
            .covers(0.4, 0.66, 0.65, 0.63)
            .done();

    private static final ParticleStyle SPARKS = ParticleStyleBuilder.of(4, STREAK)
            .lives(0.1, 0.35)
            .speed(1, 6)
            .offset(0, 1)
            .cone(0, 35)
            .size(0.006, 0.003)
            .falls(3, 0)
            .trails(0.02)
            .glows(Hues.FLASH, 14, 2)
            .done();

    private static final List<ParticleStyle> MOTOR = List.of(
            ParticleStyleBuilder.of(1, GLOW)
                    .lives(0.04, 0.04)
                    .size(0.34, 0.3)
                    .glows(Hues.FLASH, 2.5, 0.5)
                    .done(),
            ParticleStyleBuilder.of(1, TONGUE)
                    .lives(0.04, 0.04)
                    .size(0.09, 0.08)
                    .juts(5)
                    .glows(Hues.FLASH, 12, 0.5)
                    .done(),
            ParticleStyleBuilder.of(2, FLAME)
                    .lives(0.04, 0.04)
                    .offset(0, 0.3)
                    .size(0.07, 0.1)
                    .glows(Hues.FIRE, 12, 0.5)
                    .done());

    private final EffectParts stock;
    private final Pulse pulse = new Pulse(PERIOD_SECONDS);
    private final RocketPath path = new RocketPath();
    private final Vector3f astern = new Vector3f();

    RocketTrails(EffectParts stock) {
        this.stock = stock;
    }

    void reset() {
        pulse.reset();
    }

    void update(Snapshot snapshot) {
        boolean due = pulse.beats(snapshot.dt);
        for (int i = 0; due && i < snapshot.confirmed.bullets.size(); i++) {
            if (path.find(snapshot, i) && path.flown > IGNITION) {
                stock.particles
                        .from(path.position, path.velocity.normalize(-1, astern))
                        .emit(SMOKE);
                stock.particles.emit(SPARKS);
                for (int part = 0; part < MOTOR.size(); part++) {
                    stock.particles.emit(MOTOR.get(part)).carry.set(path.velocity);
                }
                stock.flashes.flash(path.position, Hues.FLASH_LIT, MOTOR_LIGHT, 2 * PERIOD_SECONDS);
            }
        }
    }
}
