package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.GRIT;
import static sirocco.core.scene.ParticleStyle.Sprite.PUFF;
import static sirocco.core.scene.ParticleStyle.Sprite.WISP;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.config.Config;
import sirocco.core.event.Footfall;
import sirocco.core.level.Surface;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.MatchSetup;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;

/** The dust that feet raise, or in the rain the spray. */
final class Footfalls {
    /** Metres a second below which a step raises nothing, and metres beyond which it would not be seen. */
    private static final float RUNNING = 3.5f;

    private static final float SEEN_WITHIN = 25;
    private static final float SLIDE_SECONDS = 0.7f;

    private static final ParticleStyle STEP = ParticleStyleBuilder.of(2, WISP)
            .lives(0.5, 1)
            .speed(0.3, 1.2)
            .cone(30, 85)
            .size(0.07, 0.32)
            .floats(4, 0.4, 0.04)
            .fades(0.1, 0.9)
            .covers(0.4)
            .done();

    private static final ParticleStyle SKIRT = ParticleStyleBuilder.of(7, PUFF)
            .lives(0.5, 1.1)
            .speed(1.2, 3.2)
            .cone(72, 88)
            .offset(0.1, 0.25)
            .size(0.08, 0.36)
            .floats(5, 0.4, 0.05)
            .fades(0.06, 0.9)
            .covers(0.35)
            .done();

    private static final ParticleStyle SPRAY = ParticleStyleBuilder.of(4, GRIT)
            .lives(0.25, 0.45)
            .speed(0.8, 2)
            .cone(15, 65)
            .size(0.06, 0.2)
            .falls(1, 0.5)
            .fades(0, 0.6)
            .covers(0.7, 0.7, 0.75, 0.8)
            .done();

    /** Metres above which nothing keeps the rain off. */
    private static final float OPEN_SKY = 14;

    private final EffectParts stock;
    private final float[] slideLeft = new float[Config.MAX_PLAYERS];
    private final Pulse pulse = new Pulse(0.08);
    private final Vector3f point = new Vector3f();
    private final Vector3f knees = new Vector3f();
    private boolean raining;

    Footfalls(EffectParts stock) {
        this.stock = stock;
    }

    void begin(MatchSetup setup) {
        raining = setup.weather() == WeatherKind.RAIN;
    }

    void reset() {
        Arrays.fill(slideLeft, 0);
        pulse.reset();
    }

    void stepped(Footfall step) {
        if (Units.real(step.speed) > RUNNING && step.actor != stock.firstPerson) {
            raise(Units.real(step.point, point), STEP, dustiness(step.surface));
        }
    }

    void landed(Footfall landing) {
        raise(Units.real(landing.point, point), SKIRT, dustiness(landing.surface));
    }

    void slid(Footfall slide) {
        slideLeft[slide.actor] = dustiness(slide.surface) > 0 ? SLIDE_SECONDS : 0;
    }

    void update(Snapshot snapshot) {
        boolean due = pulse.beats(snapshot.dt);
        for (int slot = 0; slot < slideLeft.length; slot++) {
            slideLeft[slot] = Math.max(0, slideLeft[slot] - snapshot.dt);
            if (due && slideLeft[slot] > 0) {
                raise(snapshot.players.get(slot).position, SKIRT, slideLeft[slot] / SLIDE_SECONDS);
            }
        }
    }

    private void raise(Vector3fc feet, ParticleStyle style, float strength) {
        if (feet.distance(stock.eye) >= SEEN_WITHIN) {
            return;
        }
        if (raining && !stock.probe.hits(knees.set(feet).add(0, 0.5f, 0), Probe.UP, OPEN_SKY)) {
            stock.particles.from(feet, Probe.UP).above(feet.y()).emit(SPRAY);
        } else if (strength > 0) {
            stock.particles
                    .from(feet, Probe.UP)
                    .above(feet.y())
                    .tinted(Hues.STREET_DUST)
                    .emit(style)
                    .strength = strength;
        }
    }

    private static float dustiness(Surface surface) {
        return switch (surface) {
            case SAND, DIRT -> 1;
            case PLASTER, BRICK, STONE, CONCRETE -> 0.5f;
            default -> 0;
        };
    }
}
