package sirocco.render.effects;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import sirocco.core.config.Preset;
import sirocco.core.level.WeatherKind;
import sirocco.core.scene.Burst;
import sirocco.core.scene.Camera;
import sirocco.core.scene.ParticleStyle;
import sirocco.render.frame.Setup;
import sirocco.render.geometry.ViewCuller;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.VectorTable;
import sirocco.render.gl.VertexArray;

/** A frame's bursts, sorted and sent to the GPU, where the vertex shader works out every particle. */
final class ParticleBatch {
    private static final int MOST_BURSTS = 1024;
    private static final int ROWS_TO_A_BURST = 11;
    private static final int[] QUAD = {0, 1, 2, 2, 1, 3};

    /** Sprite and facing share a float, as {@code sprite + facing * SPRITE_ROOM}. */
    private static final int SPRITE_ROOM = 32;

    /** No less than the metres a second of the wind in {@code effects/burst.glsl}, by itself and in blowing dust. */
    private static final float BREEZE = 0.5f;

    private static final float STORM = 3;

    /** No less than a particle's half diagonal, in its style's sizes. */
    private static final float LARGEST = 2.5f;

    private static final float LEAD_SECONDS = 0.13f;

    private final int budget;
    private final float wind;
    private final Preset preset;
    private final ViewCuller sight;
    private final Program program;
    private final VectorTable bursts;
    private final VectorTable owners;
    private final VertexArray quads;
    private final FarToNear order = new FarToNear(MOST_BURSTS);
    private final Vector3f toBurst = new Vector3f();

    /** For each burst in order, the particles before it. */
    private final int[] firsts = new int[MOST_BURSTS + 1];

    private int drawn;

    ParticleBatch(Setup setup, ViewCuller sight, WeatherKind weather) {
        wind = weather == WeatherKind.DUST ? STORM : BREEZE;
        this.sight = sight;
        Gpu gpu = setup.gpu();
        preset = setup.graphics().preset();
        budget = preset.particles;

        program = gpu.program("effects/particle.vert.glsl", "effects/particle.frag.glsl");
        bursts = new VectorTable(gpu, "bursts", MOST_BURSTS * ROWS_TO_A_BURST);
        owners = new VectorTable(gpu, "owners", budget / 4 + 1);
        int[] indices = new int[budget * QUAD.length];
        Arrays.setAll(indices, i -> i / QUAD.length * 4 + QUAD[i % QUAD.length]);
        quads = gpu.vertexArray().indices(gpu.buffer().store(indices));
    }

    void load(List<Burst> all, Camera camera) {
        sort(all, camera);
        drawn = 0;
        for (int place = 0; place < order.size(); place++) {
            Burst burst = all.get(order.item(place));
            int count = Math.min(burst.count, budget - firsts[place]);
            firsts[place + 1] = firsts[place] + count;
            describe(burst, firsts[place]);
            owners.repeat(place, count);
        }
        bursts.send();
        owners.send();
    }

    private void sort(List<Burst> all, Camera camera) {
        order.clear();
        for (int i = 0; i < all.size(); i++) {
            Burst burst = all.get(i);
            if (burst.count > 0 && mayShow(burst)) {
                toBurst.set(burst.origin).fma(burst.age, burst.carry).sub(camera.position);
                order.add(i, Math.max(0, toBurst.length() - lead(burst)));
            }
        }
    }

    /** Whether the view holds any of a box that its particles cannot have left. */
    private boolean mayShow(Burst burst) {
        ParticleStyle.Launch launch = burst.style.launch();
        ParticleStyle.Motion motion = burst.style.motion();
        ParticleStyle.Look look = burst.style.look();
        float far = burst.scale * burst.reach;
        float age = Math.min(burst.age, launch.life().most());
        float coasted = motion.gravity() > 0 || motion.drag() * age < 1 ? age : 1 / motion.drag();
        float size = LARGEST * Math.max(look.birthSize(), look.deathSize()) * (1 + look.stretch());
        float reach = launch.offset().most() * far
                + (launch.speed().most() * far + burst.carry.length()) * coasted
                + wind * age
                + (2 * motion.wander() + size) * burst.scale;
        float fallen = motion.gravity() * age * age / 2;
        float top = Math.max(burst.origin.y, burst.floor) + reach + Math.max(0, -fallen);
        float bottom = Math.max(burst.origin.y - Math.max(0, fallen), burst.floor) - reach;
        return sight.admits(burst.origin.x, (top + bottom) / 2, burst.origin.z, reach, (top - bottom) / 2, reach);
    }

    /** Metres by which a burst is sorted nearer, so that sparks and chips outrun the cloud of their own blast. */
    private static float lead(Burst burst) {
        ParticleStyle.Sprite sprite = burst.style.sprite();
        boolean outruns = sprite == ParticleStyle.Sprite.STREAK || sprite == ParticleStyle.Sprite.CHIP;
        return outruns ? LEAD_SECONDS * burst.style.launch().speed().most() * burst.scale : 0;
    }

    /** Writes the rows that {@code burstOf} in {@code effects/burst.glsl} reads. */
    private void describe(Burst burst, int first) {
        ParticleStyle style = burst.style;
        ParticleStyle.Launch launch = style.launch();
        ParticleStyle.Motion motion = style.motion();
        ParticleStyle.Look look = style.look();
        float far = burst.scale * burst.reach;
        bursts.add(burst.origin, burst.age)
                .add(burst.direction, burst.seed)
                .add(burst.carry, burst.floor)
                .add(burst.wall, first);
        bursts.add(look.colour().mul(burst.tint, toBurst), look.opacity() * burst.strength);
        bursts.add(look.glow().mul(burst.tint, toBurst).mul(burst.strength), look.cooling());
        bursts.add(launch.life().least(), launch.life().most(), launch.period(), burst.count)
                .add(
                        launch.speed().least() * far,
                        launch.speed().most() * far,
                        launch.offset().least() * far,
                        launch.offset().most() * far)
                .add(
                        launch.cone().least(),
                        launch.cone().most(),
                        look.birthSize() * burst.scale,
                        look.deathSize() * burst.scale)
                .add(motion.drag(), motion.gravity(), motion.wander() * burst.scale, motion.spin())
                .add(
                        look.stretch(),
                        look.fadeIn(),
                        look.fadeOut(),
                        style.sprite().ordinal() + style.facing().ordinal() * SPRITE_ROOM);
    }

    /** Draws the bursts not yet drawn that lie beyond a distance. */
    void drawBeyond(float distance) {
        int from = drawn;
        while (drawn < order.size() && order.distance(drawn) > distance) {
            drawn++;
        }
        if (firsts[drawn] > firsts[from]) {
            Layering.RESTLESS.apply(preset);
            program.use();
            quads.drawIndexed(firsts[from] * QUAD.length, (firsts[drawn] - firsts[from]) * QUAD.length, 1);
        }
    }
}
