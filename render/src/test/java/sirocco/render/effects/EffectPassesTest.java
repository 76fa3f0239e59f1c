package sirocco.render.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.image.Image;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.loop.Loop;
import sirocco.core.loop.ManualClock;
import sirocco.core.match.MatchRules;
import sirocco.core.registry.Registry;
import sirocco.core.scene.Burst;
import sirocco.core.scene.Cloud;
import sirocco.core.scene.Decal;
import sirocco.core.scene.Effects;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.scene.Scene;
import sirocco.core.scene.Shimmer;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.render.RenderSubsystem;
import sirocco.render.TestLevel;
import sirocco.render.display.Display;

/** Draws effects through the whole renderer, looking along -Z at a pillar one metre wide with a wall behind it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("display")
class EffectPassesTest {
    private static final int SIZE = 96;
    private static final float EYE_HEIGHT = 1.5f;
    private static final float PILLAR_Z = -3;
    private static final float WALL_Z = -6;

    /** The view is a right angle wide, so a point is as far across the picture as its slope. */
    private static final float FIELD_OF_VIEW = (float) Math.PI / 2;

    private static final Vector3fc RED = new Vector3f(0.9f, 0, 0);
    private static final Vector3fc DARK = new Vector3f();

    private final Effects effects = new Effects();
    private final ManualClock clock = new ManualClock();
    private Display display;
    private RenderSubsystem render;
    private Registry registry;
    private Loop loop;

    /** Of a blast's wave round the pillar's face, or zero. */
    private float waveRadius;

    @BeforeAll
    void start() {
        List<Brush> brushes =
                List.of(box(-9, -1, -9, 9, 0, 9), box(-0.5f, 0, -4, 0.5f, 6, PILLAR_Z), box(-9, 0, -7, 9, 9, WALL_Z));
        Level level = new Level(box(-9, 0, -9, 9, 9, 9).bounds(), brushes, List.of(), List.of(), List.of());
        display = Display.offscreen(SIZE, SIZE);
        render = new RenderSubsystem(display, Graphics.of(Preset.LOW), null).strict();
        EventBus bus = EventBus.forLogic();
        bus.answer(Topics.RENDER_SCENE, this::stage);
        registry = Registry.start(bus, 1, List.of(render));
        loop = new Loop(clock, registry);
        bus.emit(Topics.MATCH_BEGIN, TestLevel.match(level, MatchRules.DEFAULT_MINUTE));
    }

    @BeforeEach
    void clear() {
        effects.bursts.clear();
        effects.clouds.clear();
        effects.decals.clear();
        effects.drain = 0;
        waveRadius = 0;
    }

    @AfterAll
    void stop() {
        registry.close();
        display.close();
    }

    @Test
    void decalStopsAtTheEdgeOfItsSurface() {
        Decal stain = new Decal();
        stain.mark = Decal.Mark.SCORCH;
        stain.position.set(0.5f, EYE_HEIGHT, PILLAR_Z);
        stain.normal.set(0, 0, 1);
        stain.up.set(0, 1, 0);
        stain.radius = 1.5f;
        stain.depth = 0.1f;
        stain.colour.set(RED);
        effects.decals.add(stain);

        Image image = draw();

        assertThat(isRed(image, 0.4f, EYE_HEIGHT, PILLAR_Z)).isTrue();
        assertThat(isRed(image, 0.62f, EYE_HEIGHT, PILLAR_Z)).isFalse();
    }

    @Test
    void particleFallsAsGravitySaysAndComesToRestOnItsFloor() {
        Burst chip = burst(ParticleStyle.Sprite.CHIP, 9.81f, 0.25f);
        chip.origin.set(0, 3, -2);
        chip.floor = 0.5f;

        chip.age = 0.5f;
        assertThat(isRed(draw(), 0, 3 - 9.81f / 8, -2)).isTrue();
        assertThat(isRed(draw(), 0, 3, -2)).isFalse();
        chip.age = 3;
        assertThat(isRed(draw(), 0, 0.6f, -2)).isTrue();
    }

    @Test
    void puffIsHiddenByWhatIsNearerAndFadesIntoWhatItTouches() {
        Burst puff = burst(ParticleStyle.Sprite.PUFF, 0, 0.5f);
        puff.age = 0.01f;

        puff.origin.set(0, EYE_HEIGHT, PILLAR_Z + 0.6f);
        int clear = redness(draw(), 0, EYE_HEIGHT, -1);
        puff.origin.z = PILLAR_Z + 0.08f;
        int touching = redness(draw(), 0, EYE_HEIGHT, -1);
        puff.origin.z = PILLAR_Z - 0.5f;
        int behind = redness(draw(), 0, EYE_HEIGHT, -1);
        clear();

        assertThat(behind).isCloseTo(redness(draw(), 0, EYE_HEIGHT, -1), within(2));
        assertThat(touching).isStrictlyBetween(behind + 2, clear - 10);
    }

    @Test
    void cloudIsAsThickFromInsideAsFromOutside() {
        Cloud cloud = new Cloud();
        cloud.radius = 1.5f;
        cloud.density = 3;
        cloud.colour.set(RED);
        effects.clouds.add(cloud);

        cloud.centre.set(3, EYE_HEIGHT, -4);
        assertThat(isRed(draw(), 3, EYE_HEIGHT, -4)).isTrue();
        assertThat(isRed(draw(), -3, EYE_HEIGHT, -4)).isFalse();
        cloud.centre.set(0, EYE_HEIGHT, 0);
        assertThat(isRed(draw(), -3, EYE_HEIGHT, -4)).isTrue();
    }

    @Test
    void cloudBesideTheEyeIsNotDrawn() {
        draw();
        draw();
        int withoutIt = render.meter().drawCalls();
        Cloud cloud = new Cloud();
        cloud.radius = 1;
        cloud.centre.set(8, EYE_HEIGHT, 0);
        effects.clouds.add(cloud);
        draw();

        assertThat(render.meter().drawCalls()).isEqualTo(withoutIt);
    }

    @Test
    void burstOutOfSightIsDrawnOnceItsParticlesFlyIntoIt() {
        draw();
        draw();
        int withoutIt = render.meter().drawCalls();
        Burst chip = burst(ParticleStyle.Sprite.CHIP, 0, 0.25f);
        chip.origin.set(8, EYE_HEIGHT, -2);
        chip.carry.set(-16, 0, 0);
        chip.age = 0.01f;
        draw();
        assertThat(render.meter().drawCalls()).isEqualTo(withoutIt);

        chip.age = 0.5f;
        assertThat(isRed(draw(), 0, EYE_HEIGHT, -2)).isTrue();
    }

    @Test
    void aWaveChangesThePictureAtItsFrontAndNotInsideIt() {
        Image still = draw();
        waveRadius = 1.5f;
        Image bent = draw();

        // The front is seen at a slope of about 0.53.
        int front = Math.round(SIZE / 2f * 1.53f);
        int exposure = green(bent, SIZE - 1) - green(still, SIZE - 1);
        assertThat(green(bent, front) - green(still, front) - exposure).isGreaterThan(2);
        assertThat(green(bent, SIZE / 2 + 12) - exposure).isCloseTo(green(still, SIZE / 2 + 12), within(1));
    }

    @Test
    void drainTakesMostOfTheColourFromTheMiddleAndAllFromTheEdge() {
        Cloud cloud = new Cloud();
        cloud.radius = 3;
        cloud.density = 3;
        cloud.colour.set(RED);
        cloud.centre.set(0, EYE_HEIGHT, 0);
        effects.clouds.add(cloud);
        int whole = redness(draw(), 0, EYE_HEIGHT, -1);
        effects.drain = 1;

        assertThat(redness(draw(), 0, EYE_HEIGHT, -1)).isBetween(whole / 5, whole / 2);
        assertThat(redness(draw(), 0.9f, EYE_HEIGHT, -1)).isLessThanOrEqualTo(1);
    }

    private static int green(Image image, int column) {
        return (image.get(column, SIZE / 2) >> 8) & 0xff;
    }

    private Burst burst(ParticleStyle.Sprite sprite, float gravity, float size) {
        ParticleStyle.FloatRange none = new ParticleStyle.FloatRange(0, 0);
        Burst burst = new Burst(new ParticleStyle(
                sprite,
                ParticleStyle.Facing.CAMERA,
                4,
                new ParticleStyle.Launch(new ParticleStyle.FloatRange(9, 9), 0, none, none, none),
                new ParticleStyle.Motion(0, gravity, 0, 0),
                new ParticleStyle.Look(size, size, 1, RED, 1, DARK, 0, 0, 0.1f)));
        burst.count = 4;
        effects.bursts.add(burst);
        return burst;
    }

    private void stage(Scene scene) {
        scene.clear();
        scene.camera.position.set(0, EYE_HEIGHT, 0);
        scene.camera.fieldOfView = FIELD_OF_VIEW;
        scene.camera.cut = true;
        scene.effects.bursts.addAll(effects.bursts);
        scene.effects.clouds.addAll(effects.clouds);
        scene.effects.decals.addAll(effects.decals);
        scene.effects.drain = effects.drain;
        if (waveRadius > 0) {
            Shimmer wave = scene.effects.shimmers.add();
            wave.kind = Shimmer.Kind.WAVE;
            wave.centre.set(0, EYE_HEIGHT, PILLAR_Z);
            wave.radius = waveRadius;
            wave.strength = 1;
        }
    }

    private Image draw() {
        clock.advanceFrame(60);
        loop.frame();
        return render.screenshot();
    }

    private static boolean isRed(Image image, float x, float y, float z) {
        return redness(image, x, y, z) > 45;
    }

    /** How much red exceeds green where a point of the world is seen. */
    private static int redness(Image image, float x, float y, float z) {
        int pixel = image.get((int) (SIZE / 2f * (1 - x / z)), (int) (SIZE / 2f * (1 + (y - EYE_HEIGHT) / z)));
        return ((pixel >> 16) & 0xff) - ((pixel >> 8) & 0xff);
    }

    private static Brush box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        Bounds bounds = new Bounds(
                Units.fixed(minX),
                Units.fixed(minY),
                Units.fixed(minZ),
                Units.fixed(maxX),
                Units.fixed(maxY),
                Units.fixed(maxZ));
        return new Brush(bounds, List.of(), Surface.CONCRETE, Brush.SOLID);
    }
}
