package sirocco.fx.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.core.config.Preset;
import sirocco.core.content.BuffType;
import sirocco.core.content.Skill;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.scene.Burst;
import sirocco.core.scene.Cloud;
import sirocco.core.scene.Decal;
import sirocco.core.scene.Effects;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.state.Buff;
import sirocco.core.state.Grenade;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

class EffectsDirectorTest {
    /** The low preset has no dust in the air, so every burst is the test's own. */
    private final EffectsRange range = new EffectsRange(Preset.LOW);

    @Test
    void shotFlashesAndLightsInItsOwnFrameHoweverLongThatIs() {
        range.snapshot.dt = 0.1f;
        range.fire();

        Burst flash = find(range.frame(), ParticleStyle.Sprite.STAR).orElseThrow();

        assertThat(flash.origin).isEqualTo(range.muzzle);
        assertThat(flash.age).isLessThan(flash.style.duration() / 2);
        assertThat(range.scene.lights.size()).isEqualTo(1);
        assertThat(find(range.frame(), ParticleStyle.Sprite.STAR)).isEmpty();
        assertThat(range.scene.lights.size()).isZero();
    }

    @Test
    void flashStaysOnAMovingMuzzle() {
        range.fire();
        range.frame();
        range.muzzle.add(0.1f, 0, 0);

        assertThat(find(range.frame(), ParticleStyle.Sprite.STAR).orElseThrow().origin)
                .isEqualTo(range.muzzle);
    }

    @Test
    void tracerEndsAtTheWall() {
        range.fire();

        assertThat(farthestTracer()).isBetween(EffectsRange.WALL_Z - 0.01f, EffectsRange.WALL_Z + 7);
    }

    @Test
    void tracerEndsInABodyThatIsHitWhileItFlies() {
        range.fire();
        range.frame();
        range.hit(Surface.FLESH, -16);

        assertThat(farthestTracer()).isBetween(-16.01f, -9f);
    }

    @Test
    void everySurfaceAnswersABulletInItsOwnWay() {
        Set<List<Object>> answers = new HashSet<>();
        for (Surface surface : Surface.values()) {
            EffectsRange fresh = new EffectsRange(Preset.LOW);
            fresh.hit(surface, -10);
            List<Burst> bursts = fresh.frame().bursts;

            assertThat(bursts).as(surface.name()).isNotEmpty();
            answers.add(bursts.stream()
                    .flatMap(burst -> Stream.<Object>of(burst.style, burst.tint))
                    .toList());
        }
        assertThat(answers).hasSize(Surface.values().length);
    }

    @Test
    void holeLiesOnTheWallAndDebrisKnowsTheFloor() {
        range.hit(Surface.PLASTER, EffectsRange.WALL_Z);

        Effects effects = range.frame();

        Decal hole = effects.decals.get(0);
        assertThat(hole.position.z).isEqualTo(EffectsRange.WALL_Z);
        assertThat(hole.normal).isEqualTo(new Vector3f(0, 0, 1));
        assertThat(hole.up.dot(hole.normal)).isCloseTo(0, within(1e-5f));
        assertThat(effects.bursts).allSatisfy(burst -> assertThat(burst.floor).isCloseTo(0, within(1e-3f)));
    }

    @ParameterizedTest
    @EnumSource(Preset.class)
    void aStormStaysWithinThePresetsBudgets(Preset preset) {
        EffectsRange storm = new EffectsRange(preset);
        for (int i = 0; i < 700; i++) {
            storm.hit(Surface.CONCRETE, -5);
            storm.explode();
        }

        Effects effects = storm.frame();

        assertThat(effects.decals).hasSize(preset.decals);
        assertThat(effects.decals.get(0).opacity).isLessThan(0.2f);
        assertThat(effects.bursts.stream().mapToInt(burst -> burst.count).sum())
                .isBetween(preset.particles * 9 / 10, preset.particles);
    }

    @Test
    void explosionBurnsThenSmokesThenLeavesOnlyItsScorchAndRubble() {
        range.explode();

        assertThat(range.frame().clouds)
                .anySatisfy(cloud -> assertThat(cloud.heat).isGreaterThan(0.8f));
        assertThat(range.run(2).clouds)
                .isNotEmpty()
                .allSatisfy(cloud -> assertThat(cloud.heat).isLessThan(0.05f));
        assertThat(range.run(3).bursts).isNotEmpty();
        Effects left = range.run(10);
        assertThat(left.bursts).isEmpty();
        assertThat(left.clouds).isEmpty();
        assertThat(left.decals).extracting(decal -> decal.mark).containsExactly(Decal.Mark.SCORCH, Decal.Mark.RUBBLE);
    }

    @Test
    void smokeThatWasThrownBeforeJoiningCoversWhatLogicHides() {
        Row<Grenade> row = range.snapshot.confirmed.grenades.get(3);
        row.set(Grenade.KIND, Grenade.CLOUD);
        row.set(Grenade.RADIUS, Fixed.of(4));
        row.set(Grenade.Z, Fixed.of(-12));
        row.set(Grenade.ENDS_AT, 1200);

        Cloud cloud = range.frame().clouds.get(0);

        assertThat(cloud.centre.z).isEqualTo(-12);
        assertThat(cloud.radius).isEqualTo(4);
        assertThat(Math.exp(-cloud.density * cloud.radius)).isLessThan(0.001);
    }

    @Test
    void everySkillLooksUnlikeTheOthers() {
        Set<Set<Object>> looks = new HashSet<>();
        for (Skill skill : EffectsRange.CONTENT.skills()) {
            EffectsRange fresh = new EffectsRange(Preset.LOW);
            fresh.cast(skill);
            looks.add(stylesOf(fresh.frame()));
        }
        assertThat(looks)
                .hasSameSizeAs(EffectsRange.CONTENT.skills())
                .allSatisfy(look -> assertThat(look).hasSizeGreaterThan(1));
    }

    @Test
    void everyKindOfBuffShowsForAsLongAsItLasts() {
        Set<Set<Object>> looks = new HashSet<>();
        for (BuffType buff : EffectsRange.CONTENT.buffs()) {
            Row<Buff> row = range.snapshot.players.get(0).row.buffs.get(0);
            row.set(Buff.ID, buff.id());
            looks.add(stylesOf(range.run(3)));
            row.clear();

            assertThat(range.run(2).bursts).isEmpty();
        }
        assertThat(looks).hasSize(BuffType.Kind.values().length).doesNotContain(Set.of());
    }

    @Test
    void pauseHoldsEverythingStill() {
        range.explode();
        String before = describe(range.run(0.2));
        range.snapshot.dt = 0;

        assertThat(describe(range.run(1))).isEqualTo(before);
    }

    @Test
    void holesOutlastAKillCamButNotASeek() {
        range.hit(Surface.BRICK, -8);
        range.frame();
        range.snapshot.cut = true;
        range.snapshot.killCam = true;
        assertThat(range.frame().bursts).isEmpty();
        range.snapshot.killCam = false;
        assertThat(range.frame().decals).hasSize(1);

        assertThat(range.frame().decals).isEmpty();
    }

    @Test
    void aNewMatchOwesNothingToTheLast() {
        EffectsRange used = new EffectsRange(Preset.HIGH);
        fight(used);
        used.bus.emit(Topics.MATCH_BEGIN, used.snapshot.setup);

        assertThat(fight(used)).isEqualTo(fight(new EffectsRange(Preset.HIGH)));
    }

    private static String fight(EffectsRange range) {
        range.fire();
        range.hit(Surface.METAL, -8);
        range.explode();
        EffectsRange.CONTENT.skills().forEach(range::cast);
        return describe(range.run(0.9));
    }

    private static String describe(Effects effects) {
        return Stream.of(
                        effects.bursts.stream().map(it -> List.of(it.origin, it.seed, it.age, it.count)),
                        effects.clouds.stream().map(it -> List.of(it.centre, it.seed, it.radius)),
                        effects.decals.stream().map(it -> List.of(it.position, it.up, it.heat)))
                .map(part -> part.toList().toString())
                .collect(Collectors.joining());
    }

    private float farthestTracer() {
        float farthest = 0;
        for (int frame = 0; frame < 60; frame++) {
            for (Burst burst : range.frame().bursts) {
                farthest = burst.carry.length() > 100 ? burst.origin.z + burst.carry.z * burst.age : farthest;
            }
        }
        return farthest;
    }

    private static Set<Object> stylesOf(Effects effects) {
        return effects.bursts.stream().map(burst -> burst.style).collect(Collectors.toSet());
    }

    private static Optional<Burst> find(Effects effects, ParticleStyle.Sprite sprite) {
        return effects.bursts.stream()
                .filter(burst -> burst.style.sprite() == sprite)
                .findFirst();
    }
}
