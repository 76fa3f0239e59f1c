package sirocco.fx.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.config.Preset;
import sirocco.core.event.FixtureChange;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Placement;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.scene.Burst;
import sirocco.core.scene.Effects;
import sirocco.core.scene.ParticleStyle.Sprite;
import sirocco.core.state.FixtureRow;
import sirocco.core.vocabulary.Topics;

class FixtureEffectsTest {
    private static final int PANE = 0;
    private static final int CAR = 1;

    private final EffectsRange range =
            new EffectsRange(Preset.LOW, fixture(Fixture.Kind.PANE), fixture(Fixture.Kind.CAR));

    @Test
    void shardsLeaveFromAllOverAPaneTheWayThatItWasPushed() {
        FixtureChange change = new FixtureChange();
        change.fixture = PANE;
        change.direction.set(0, 0, -Fixed.ONE);
        range.bus.emit(Topics.FIXTURE_CHANGED, change);

        List<Burst> shards = bursts(range.frame(), Sprite.CHIP);
        assertThat(shards.stream().map(burst -> burst.origin.x).distinct())
                .hasSizeGreaterThan(3)
                .allMatch(x -> Math.abs(x) < 2);
        assertThat(shards).allMatch(burst -> burst.direction.z == -1 && burst.floor == 0);
    }

    @Test
    void aCarBurnsByItsStateAloneAndItsWreckBurnsOut() {
        FixtureRow car = range.snapshot.fixture(CAR);
        assertThat(bursts(range.run(0.5), Sprite.FLAME)).isEmpty();

        car.enter(FixturePhase.BURNING, Config.NOBODY, false);
        assertThat(bursts(range.run(0.5), Sprite.FLAME)).isNotEmpty();
        assertThat(range.scene.lights.size()).isOne();

        car.enter(FixturePhase.BROKEN, Config.NOBODY, false);
        car.setDueAt(-5 * Config.TICK_RATE);
        assertThat(bursts(range.run(2), Sprite.FLAME)).isNotEmpty();

        car.setDueAt(-20 * Config.TICK_RATE);
        assertThat(bursts(range.run(2), Sprite.FLAME)).isEmpty();
        assertThat(range.scene.lights.size()).isZero();
    }

    private static List<Burst> bursts(Effects effects, Sprite sprite) {
        return IntStream.range(0, effects.bursts.size())
                .mapToObj(effects.bursts::get)
                .filter(burst -> burst.style.sprite() == sprite)
                .toList();
    }

    /** It is 4 m wide and 1 m high and deep, and stands 5 m ahead. */
    private static Fixture fixture(Fixture.Kind kind) {
        Bounds box = new Bounds(Fixed.of(-2), 0, Fixed.of(-6), Fixed.of(2), Fixed.ONE, Fixed.of(-5));
        Placement piece = new Placement(kind.name(), 0, 0, Fixed.of(-5), 0, Fixed.of(4), Fixed.ONE, Fixed.ONE, 0);
        Brush brush = new Brush(box, List.of(), Surface.METAL, Brush.BULLETS);
        return new Fixture(kind, piece, 0, 0, List.of(new Fixture.Part(brush, FixturePhase.WHOLE.bit())));
    }
}
