package sirocco.fx.effects;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import sirocco.core.level.Bounds;
import sirocco.core.level.Fixture;
import sirocco.core.level.Level;
import sirocco.core.match.MatchSetup;
import sirocco.core.scene.Light;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.scene.Scene;
import sirocco.core.view.Blaze;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;

/** Barrels and cars on fire, and their smouldering wrecks. It follows the state, so a late joiner sees them too. */
final class FixtureFires {
    private static final double BEAT = 0.2;

    /** What a whole fire casts at one metre, how far, and how deeply that wavers. */
    private static final float LIGHT = 4;

    private static final float LIGHT_REACH = 6;
    private static final float WAVER = 0.14f;

    /** Metres of a fixture's length for each seat of fire. */
    private static final float SEAT_METRES = 1.3f;

    /** The share of a fixture's height at which its flames start. */
    private static final float SEAT_HEIGHT = 0.85f;

    private static final List<ParticleStyle> FIRE = Flames.of(BEAT, 1, 0.22);

    private final EffectParts stock;
    private final Pulse pulse = new Pulse(BEAT);
    private final Vector3f spot = new Vector3f();
    private List<Hearth> hearths = List.of();
    private float seconds;

    /** A fixture that can burn. Its seats of fire lie along its length. */
    private static final class Hearth {
        final int fixture;
        final Vector3f middle = new Vector3f();
        final Vector3f along = new Vector3f();
        final float foot;
        float strength;

        Hearth(Level level, int index) {
            Fixture it = level.fixtures().get(index);
            Bounds box = it.bounds(level);
            fixture = index;
            foot = Units.real(box.minY());
            middle.set(
                    Units.real(it.piece().x()),
                    foot + SEAT_HEIGHT * Units.real(box.maxY() - box.minY()),
                    Units.real(it.piece().z()));
            Units.look(Units.radians(it.piece().yaw()) + (float) Math.PI / 2, 0, along)
                    .mul(Units.real(it.piece().width()));
        }
    }

    FixtureFires(EffectParts stock) {
        this.stock = stock;
    }

    void begin(MatchSetup setup) {
        List<Fixture> fixtures = setup.level().fixtures();
        hearths = IntStream.range(0, fixtures.size())
                .filter(index -> fixtures.get(index).kind() == Fixture.Kind.CAR
                        || fixtures.get(index).kind() == Fixture.Kind.BARREL)
                .mapToObj(index -> new Hearth(setup.level(), index))
                .toList();
    }

    void reset() {
        pulse.reset();
        seconds = 0;
    }

    void update(Snapshot snapshot) {
        seconds += snapshot.dt;
        boolean due = pulse.beats(snapshot.dt);
        for (int i = 0; i < hearths.size(); i++) {
            Hearth hearth = hearths.get(i);
            hearth.strength = Blaze.strength(snapshot, hearth.fixture);
            if (due && hearth.strength > 0) {
                feed(hearth);
            }
        }
    }

    private void feed(Hearth hearth) {
        int seats = Math.max(1, (int) (hearth.along.length() / SEAT_METRES));
        for (int seat = 0; seat < seats; seat++) {
            float offset = (seat + 0.5f) / seats - 0.5f;
            // A car's bonnet and boot are lower than its roof.
            spot.set(hearth.middle)
                    .fma(0.8f * offset, hearth.along)
                    .sub(0, Math.abs(offset) * (hearth.middle.y - hearth.foot) * 0.7f, 0);
            stock.particles
                    .from(spot, Probe.UP)
                    .above(hearth.foot)
                    .scaled((seats > 1 ? 1.4f : 1) * (0.3f + 0.7f * hearth.strength));
            stock.particles.emitAll(FIRE);
        }
    }

    void collect(Scene scene) {
        for (int i = 0; i < hearths.size(); i++) {
            Hearth hearth = hearths.get(i);
            if (hearth.strength > 0) {
                float waver = (float) (Math.sin(seconds * 29 + i) + Math.sin(seconds * 12 + 2 * i));
                Light light = scene.lights.add();
                light.position.set(hearth.middle).add(0, 0.7f, 0);
                light.colour.set(Hues.FIRE_LIT).mul(LIGHT * hearth.strength * (1 + WAVER * waver));
                light.radius = LIGHT_REACH;
                float size = 0.8f + 0.3f * hearth.along.length();
                stock.shimmers.showHeat(scene.effects, spot.set(hearth.middle).add(0, size, 0), size, hearth.strength);
            }
        }
    }
}
