package sirocco.fx.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Preset;
import sirocco.core.scene.Decal;
import sirocco.core.scene.Effects;
import sirocco.core.scene.ParticleStyle.Sprite;
import sirocco.core.scene.Shimmer;
import sirocco.core.state.Vitals;
import sirocco.core.view.Snapshot;

/** What a blast does to the air and the walls, how brief a flash is, and what health does to the picture. */
class AirAndHealthTest {
    private final EffectsRange range = new EffectsRange(Preset.HIGH);

    @Test
    void aWaveRunsOutAndFadesAndTheHeatOutlastsIt() {
        range.explode();
        Shimmer wave = shimmers(range.run(0.05), Shimmer.Kind.WAVE).get(0);
        float radius = wave.radius;
        float strength = wave.strength;

        wave = shimmers(range.run(0.15), Shimmer.Kind.WAVE).get(0);
        assertThat(wave.radius).isGreaterThan(radius + 2);
        assertThat(wave.strength).isLessThan(strength);
        assertThat(shimmers(range.run(0.3), Shimmer.Kind.WAVE)).isEmpty();
        assertThat(shimmers(range.frame(), Shimmer.Kind.HEAT)).hasSize(1);
        assertThat(range.run(2).shimmers.size()).isZero();
    }

    @Test
    void theLowPresetHasTheWaveButNotTheHeat() {
        EffectsRange low = new EffectsRange(Preset.LOW);
        low.explode();

        assertThat(shimmers(low.run(0.1), Shimmer.Kind.WAVE)).hasSize(1);
        assertThat(shimmers(low.frame(), Shimmer.Kind.HEAT)).isEmpty();
    }

    @Test
    void aBlastBesideAWallLeavesHolesAndOnePatchOfSootOnIt() {
        range.explode(new Vector3f(0, 0.1f, EffectsRange.WALL_Z + 1.5f));

        List<Decal> onWall = range.run(20).decals.stream()
                .filter(decal -> decal.normal.z == 1)
                .toList();
        assertThat(onWall).filteredOn(decal -> decal.mark == Decal.Mark.SCORCH).hasSize(1);
        assertThat(onWall).hasSizeGreaterThan(4);
    }

    @Test
    void aMuzzleFlashIsSeenForTwoFrames() {
        range.fire();

        assertThat(IntStream.range(0, 6)
                        .filter(frame ->
                                range.frame().bursts.stream().anyMatch(burst -> burst.style.sprite() == Sprite.STAR)))
                .containsExactly(0, 1);
    }

    @Test
    void colourGoesQuicklyWithHealthComesBackSlowlyAndIsWholeInANewLife() {
        range.snapshot.viewed = 0;
        assertThat(drainAt(70, 1)).isZero();
        assertThat(drainAt(40, 1)).isBetween(0.4f, 0.55f);
        assertThat(drainAt(5, 0.4)).isGreaterThan(0.95f);
        assertThat(drainAt(100, 0.4)).isBetween(0.2f, 0.5f);

        range.snapshot.players.get(0).row.vitals.set(Vitals.SPAWNS, 2);
        assertThat(range.frame().drain).isZero();
    }

    @Test
    void onlyTheHurtPlayersOwnEyesLoseColour() {
        range.snapshot.viewed = 0;
        range.snapshot.viewpoint = Snapshot.Viewpoint.CHASE;

        assertThat(drainAt(5, 1)).isZero();
    }

    private float drainAt(int percent, double seconds) {
        range.snapshot
                .players
                .get(0)
                .row
                .vitals
                .set(Vitals.HEALTH, EffectsRange.CONTENT.tuning().life().health() * percent / 100);
        return range.run(seconds).drain;
    }

    private static List<Shimmer> shimmers(Effects effects, Shimmer.Kind kind) {
        return IntStream.range(0, effects.shimmers.size())
                .mapToObj(effects.shimmers::get)
                .filter(shimmer -> shimmer.kind == kind)
                .toList();
    }
}
