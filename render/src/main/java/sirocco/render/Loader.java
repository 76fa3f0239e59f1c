package sirocco.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Graphics;
import sirocco.core.level.Level;
import sirocco.core.match.MatchRules;
import sirocco.core.mesh.Mesh;
import sirocco.render.cache.BakeCache;
import sirocco.render.daylight.Air;
import sirocco.render.daylight.Daylight;
import sirocco.render.frame.LoadingJob;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Pipeline;
import sirocco.render.frame.PipelineBuilder;
import sirocco.render.frame.Setup;
import sirocco.render.gl.Gpu;
import sirocco.render.material.MaterialLibrary;

/**
 * Works towards a pipeline that suits the settings, the level, the hour and the weather. It is built in four layers, each on
 * those before it. A change drops the first layer that it touches and all after it, whether or not they were finished.
 */
final class Loader implements AutoCloseable {
    /** The layers in their order, each with its share of the progress bar. */
    private enum Part {
        ASSETS(0.35f),
        LEVEL(0.2f),
        LIGHT(0.2f),
        PASSES(0.25f);

        final float share;

        Part(float share) {
            this.share = share;
        }
    }

    private record Layer(LoadingJob job, Gpu scope) {}

    private static final List<Part> PARTS = List.of(Part.values());

    private final Gpu gpu;
    private final BakeCache cache;
    private final List<Mesh> meshes;
    private final PipelineBuilder builder;
    private final List<Layer> layers = new ArrayList<>();
    private Graphics graphics;
    private @Nullable Level level;
    private Daylight daylight = new Daylight(MatchRules.DEFAULT_MINUTE);

    /** How many of the layers still suit what is wanted. */
    private int current;

    /** The most work that has been left since the pipeline was last ready, which the progress bar stands for. */
    private float mostLeft;

    private Gpu programs;
    private boolean programsAreStale = true;
    private @Nullable Supplier<PresetAssets> assets;
    private @Nullable LoadedLevel loaded;
    private @Nullable Supplier<LoadedLevel.Lighting> lighting;
    private @Nullable Supplier<Pipeline> pipeline;

    /** Takes the list of moving meshes by handle, which may still grow. */
    Loader(Gpu gpu, BakeCache cache, Graphics graphics, List<Mesh> meshes, PipelineBuilder builder) {
        this.gpu = gpu;
        this.cache = cache;
        this.graphics = graphics;
        this.meshes = meshes;
        this.builder = builder;
        programs = gpu.scope();
    }

    void want(Level wanted, int minute, Air air) {
        if (!wanted.equals(level)) {
            level = wanted;
            outdate(Part.LEVEL);
        }
        if (minute != daylight.minute || !air.equals(daylight.air)) {
            daylight = new Daylight(minute, air);
            outdate(Part.LIGHT);
        }
    }

    void want(Graphics wanted) {
        if (wanted.preset() != graphics.preset()) {
            programsAreStale = true;
            outdate(Part.ASSETS);
        } else if (!wanted.disabled().equals(graphics.disabled())) {
            programsAreStale = true;
            outdate(Part.PASSES);
        }
        graphics = wanted;
    }

    private void outdate(Part first) {
        current = Math.min(current, first.ordinal());
    }

    /** Works for about this long, unless it runs out of work. */
    void advance(long nanos) {
        dropFrom(current);
        while (current < (level == null ? 1 : PARTS.size())) {
            layers.add(plan(PARTS.get(current++)));
        }
        mostLeft = Math.max(mostLeft, left());
        LoadingJob job = unfinished();
        if (job != null) {
            job.advance(nanos);
        }
        if (isReady()) {
            mostLeft = 0;
        }
    }

    /** Whether {@link #pipeline} is what was last wanted. */
    boolean isReady() {
        return current == PARTS.size() && unfinished() == null;
    }

    /** Whether there is work to do. Before the first match there may be none, though it is not ready. */
    boolean isBusy() {
        return current < (level == null ? 1 : PARTS.size()) || unfinished() != null;
    }

    Pipeline pipeline() {
        return Objects.requireNonNull(pipeline).get();
    }

    /** The height of the level's lowest floor. */
    float ground() {
        return Objects.requireNonNull(lighting).get().indirect().ground();
    }

    Daylight daylight() {
        return daylight;
    }

    String stage() {
        LoadingJob job = unfinished();
        return job == null ? "Waiting for the match" : job.stage();
    }

    /** From 0 to 1. It only falls when something else is wanted. */
    float progress() {
        return mostLeft == 0 ? 1 : Math.max(0, 1 - left() / mostLeft);
    }

    private float left() {
        float left = 0;
        for (Part part : PARTS) {
            int index = part.ordinal();
            left += part.share * (index < current ? 1 - layers.get(index).job().progress() : 1);
        }
        return left;
    }

    private @Nullable LoadingJob unfinished() {
        for (int i = 0; i < current; i++) {
            if (!layers.get(i).job().isDone()) {
                return layers.get(i).job();
            }
        }
        return null;
    }

    private Layer plan(Part part) {
        return switch (part) {
            case ASSETS -> planAssets();
            case LEVEL -> planLevel();
            case LIGHT -> planLight();
            case PASSES -> planPasses();
        };
    }

    private Layer planAssets() {
        Layer layer = new Layer(
                new LoadingJob(MaterialLibrary.painters()),
                gpu.scope("QUALITY " + graphics.preset().ordinal()));
        assets = PresetAssets.load(layer.job(), layer.scope(), graphics.preset(), cache, meshes);
        return layer;
    }

    private Layer planLevel() {
        Layer layer = new Layer(new LoadingJob(), gpu.scope());
        loaded = new LoadedLevel(layer.job(), layer.scope(), Objects.requireNonNull(level), graphics.preset(), cache);
        return layer;
    }

    private Layer planLight() {
        Layer layer = new Layer(new LoadingJob(), gpu.scope());
        Supplier<PresetAssets> preset = Objects.requireNonNull(assets);
        layer.job().then("Painting the sky", 1, () -> preset.get().sky().relight(daylight));
        lighting = Objects.requireNonNull(loaded).light(layer.job(), layer.scope(), daylight);
        return layer;
    }

    private Layer planPasses() {
        if (programsAreStale) {
            programs.close();
            programs = layers.get(Part.ASSETS.ordinal()).scope().scopeKeepingPrograms(effectSwitches());
            programsAreStale = false;
        }
        Layer layer = new Layer(new LoadingJob(1), programs.scope());
        Setup setup = new Setup(layer.scope(), graphics);
        List<Supplier<Pass>> passes = PassList.plan(
                setup,
                Objects.requireNonNull(assets),
                Objects.requireNonNull(loaded),
                Objects.requireNonNull(lighting),
                daylight.air);
        pipeline = builder.plan(layer.job(), setup, passes, daylight);
        return layer;
    }

    private String[] effectSwitches() {
        return Stream.of(Graphics.Effect.values())
                .map(effect -> "HAS_" + effect + (graphics.has(effect) ? " 1" : " 0"))
                .toArray(String[]::new);
    }

    private void dropFrom(int first) {
        while (layers.size() > first) {
            Layer layer = layers.remove(layers.size() - 1);
            layer.job().close();
            layer.scope().close();
        }
    }

    @Override
    public void close() {
        current = 0;
        dropFrom(0);
    }
}
