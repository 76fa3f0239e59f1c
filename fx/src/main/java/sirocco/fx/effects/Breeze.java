package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.GLOW;
import static sirocco.core.scene.ParticleStyle.Sprite.WISP;

import org.joml.Vector3f;
import sirocco.core.config.Preset;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.MatchSetup;
import sirocco.core.scene.ParticleStyle;

/** The dust in the air of the desert, or of a dust storm anywhere: motes round the eye, and veils of sand along open ground. */
final class Breeze {
    private static final double BEAT = 0.75;

    /** The beats that are made up for when a match begins or the camera jumps, so that the air is never empty. */
    private static final int BEATS_OF_A_LIFE = 7;

    /** Metres that the eye must jump to have left its dust behind. */
    private static final float JUMP = 8;

    /** Metres of clear air above the ground that make it outdoors. */
    private static final float OPEN_SKY = 6;

    private static final int VEILS_TO_A_BEAT = 2;

    private static final ParticleStyle MOTES = ParticleStyleBuilder.of(110, GLOW)
            .lives(4, 6)
            .speed(0, 0.1)
            .cone(30, 125)
            .offset(0.8, 6)
            .size(0.0035, 0.0035)
            .floats(0.12, -0.004, 0.16)
            .fades(0.25, 0.3)
            .covers(0.6, 1, 0.9, 0.75)
            .done();

    private static final ParticleStyle VEIL = ParticleStyleBuilder.of(3, WISP)
            .lives(4, 6)
            .speed(0.2, 0.8)
            .cone(75, 90)
            .offset(0, 1.5)
            .size(0.8, 1.7)
            .floats(1, 0.05, 0.4)
            .fades(0.4, 0.55)
            .covers(0.085)
            .done();

    private static final int VEILS_TO_A_STORMY_BEAT = 7;

    private static final ParticleStyle STORM_VEIL = ParticleStyleBuilder.of(3, WISP)
            .lives(3, 5)
            .speed(0.5, 2)
            .cone(60, 90)
            .offset(0, 2)
            .size(1, 2.6)
            .floats(1, 0.25, 0.9)
            .fades(0.3, 0.55)
            .covers(0.2)
            .done();

    private final EffectParts stock;
    private final Pulse pulse = new Pulse(BEAT);
    private final Vector3f lastEye = new Vector3f();
    private final Vector3f bearing = new Vector3f();
    private final Vector3f spot = new Vector3f();
    private boolean filled;
    private boolean dusty = true;
    private boolean stormy;

    Breeze(EffectParts stock) {
        this.stock = stock;
    }

    void begin(MatchSetup setup) {
        stormy = setup.weather() == WeatherKind.DUST;
        dusty = stormy || (setup.level().theme() == Theme.MEDINA && setup.weather() == WeatherKind.CLEAR);
    }

    void reset() {
        filled = false;
        pulse.reset();
    }

    void update(float dt) {
        if (!dusty || !stock.preset.atLeast(Preset.MEDIUM)) {
            return;
        }
        if (!filled || lastEye.distance(stock.eye) > JUMP) {
            for (int beat = BEATS_OF_A_LIFE; beat > 0; beat--) {
                stir((float) (beat * BEAT));
            }
        }
        filled = true;
        lastEye.set(stock.eye);
        if (pulse.beats(dt)) {
            stir(0);
        }
    }

    private void stir(float age) {
        Probe probe = stock.probe;
        stock.particles.from(stock.eye, Probe.UP).emit(MOTES).age = age;
        for (int veil = 0; veil < (stormy ? VEILS_TO_A_STORMY_BEAT : VEILS_TO_A_BEAT); veil++) {
            float room = probe.room(stock.eye, stock.chance.bearing(bearing), stock.chance.between(7, 26), 1.5f);
            spot.set(stock.eye).fma(room, bearing);
            if (room > 4 && !probe.hits(spot, Probe.UP, OPEN_SKY) && probe.ground(spot, OPEN_SKY)) {
                stock.particles.from(probe.point, Probe.UP).above(probe.point.y).tinted(Hues.STREET_DUST);
                stock.particles.emit(stormy ? STORM_VEIL : VEIL).age = age;
            }
        }
    }
}
