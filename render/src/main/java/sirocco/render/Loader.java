package sirocco.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Graphics;
import sirocco.core.level.Level;
import sirocco.core.match.MatchRules;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.render.LoadedLevel.PlannedLight;
import sirocco.render.cache.BakeCache;
import sirocco.render.daylight.Air;
import sirocco.render.daylight.Daylight;
import sirocco.render.frame.LoadingJob;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Pipeline;
import sirocco.render.frame.PipelineBuilder;
import sirocco.render.frame.Setup;
import sirocco.render.geometry.MoverMeshes;
import sirocco.render.gl.Gpu;
import sirocco.render.material.MaterialLibrary;

/**
 * Works towards a pipeline that suits the settings, the level, the hour and the weather. It is built in five layers, each on
 * those before it. A change drops the first layer that it touches and all after it, whether or not they were finished.
 */
final class Loader implements AutoCloseable {
    /** The layers in their order, each with its share of the progress bar. */
    private enum Part {
        ASSETS(0.1f),
        LEVEL(0.2f),
        LIGHT(0.2f),
        PASSES(0.35f),
        CONTENTS(0.15f);

        final float share;

        Part(float share) {
            this.share = share;
        }
    }

    private record Layer(LoadingJob job, Gpu scope) {
        void close() {
            job.close();
            scope.close();
        }
    }

    /** The level's and the light's layers of a match that has not begun. Their threads work, and their steps wait. */
    private record Next(
            Level level, Daylight daylight, Layer street, LoadedLevel loaded, Layer light, PlannedLight planned) {}

    private static final List<Part> PARTS = List.of(Part.values());

    private final Gpu gpu;
    private final BakeCache cache;
    private final MoverMeshes ordered = new MoverMeshes();

    /** Those of the ordered meshes that have been made. */
    private final List<Mesh> meshes = new ArrayList<>();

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
    private @Nullable MaterialLibrary materials;
    private @Nullable LoadedLevel loaded;
    private @Nullable PlannedLight light;
    private @Nullable Supplier<Pipeline> pipeline;
    private @Nullable Next next;

    Loader(Gpu gpu, BakeCache cache, Graphics graphics, PipelineBuilder builder) {
        this.gpu = gpu;
        this.cache = cache;
        this.graphics = graphics;
        this.builder = builder;
        programs = gpu.scope();
    }

    /** Orders a moving mesh, and gives its handle. */
    int order(Supplier<Mesh> recipe) {
        outdate(Part.CONTENTS);
        return ordered.add(recipe);
    }

    /** Starts on a level that is likely to be wanted next, leaving a core to the frames. */
    void expect(Level likely, int minute, Air air) {
        fitNext(likely, minute, air);
        if (next == null && !likely.equals(level)) {
            Layer street = backgroundLayer();
            next = lit(likely, street, dress(street, likely), new Daylight(minute, air));
        }
    }

    /** Drops what has been begun for another level. Another hour or weather keeps the street. */
    private void fitNext(Level wanted, int minute, Air air) {
        if (next == null || !next.level().equals(wanted)) {
            dropNext();
        } else if (minute != next.daylight().minute || !air.equals(next.daylight().air)) {
            next.light().close();
            next = lit(wanted, next.street(), next.loaded(), new Daylight(minute, air));
        }
    }

    private Next lit(Level town, Layer street, LoadedLevel dressed, Daylight hour) {
        Layer layer = backgroundLayer();
        return new Next(town, hour, street, dressed, layer, light(layer, dressed, hour));
    }

    private Layer backgroundLayer() {
        return new Layer(new LoadingJob(Math.max(1, Runtime.getRuntime().availableProcessors() - 1)), gpu.scope());
    }

    void want(Level wanted, int minute, Air air) {
        fitNext(wanted, minute, air);
        if (!wanted.equals(level)) {
            level = wanted;
            outdate(Part.LEVEL);
        }
        if (minute != daylight.minute || !air.equals(daylight.air)) {
            daylight = next == null ? new Daylight(minute, air) : next.daylight();
            outdate(Part.LIGHT);
        }
    }

    void want(Graphics wanted) {
        if (wanted.preset() != graphics.preset()) {
            programsAreStale = true;
            dropNext();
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
            plan(PARTS.get(current));
            current = layers.size();
        }
        mostLeft = Math.max(mostLeft, left());
        // Materials are painted while the shaders compile. Their uploads go first, so that they never pile up.
        boolean uploaded = current == PARTS.size()
                && layers.get(Part.CONTENTS.ordinal()).job().catchUp(nanos);
        LoadingJob job = unfinished();
        if (job != null && !uploaded) {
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
        return Objects.requireNonNull(light).lighting().get().indirect().ground();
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

    private void plan(Part part) {
        if (part == Part.LEVEL && next != null && next.level().equals(level)) {
            takeOver(next);
            return;
        }
        layers.add(
                switch (part) {
                    case ASSETS -> planAssets();
                    case LEVEL -> planLevel();
                    case LIGHT -> planLight();
                    case PASSES -> planPasses();
                    case CONTENTS -> planContents();
                });
    }

    private void takeOver(Next begun) {
        layers.add(begun.street());
        layers.add(begun.light());
        loaded = begun.loaded();
        light = begun.planned();
        next = null;
    }

    private Layer planAssets() {
        Layer layer = new Layer(
                new LoadingJob(), gpu.scope("QUALITY " + graphics.preset().ordinal()));
        materials = new MaterialLibrary(layer.job(), layer.scope(), graphics.preset(), cache);
        assets = PresetAssets.load(layer.job(), layer.scope(), graphics.preset(), cache, meshes);
        return layer;
    }

    private Layer planLevel() {
        Layer layer = new Layer(new LoadingJob(), gpu.scope());
        loaded = dress(layer, Objects.requireNonNull(level));
        return layer;
    }

    private LoadedLevel dress(Layer layer, Level town) {
        return new LoadedLevel(layer.job(), layer.scope(), town, graphics.preset(), cache);
    }

    private Layer planLight() {
        Layer layer = new Layer(new LoadingJob(), gpu.scope());
        light = light(layer, Objects.requireNonNull(loaded), daylight);
        return layer;
    }

    private PlannedLight light(Layer layer, LoadedLevel town, Daylight hour) {
        layer.job()
                .then(
                        "Painting the sky",
                        1,
                        () -> Objects.requireNonNull(assets).get().sky().relight(hour));
        return town.light(layer.job(), layer.scope(), hour);
    }

    /** The painters start once the light is traced, since from then on the compiler of shaders keeps only one core busy. */
    private Layer planContents() {
        Layer layer = new Layer(new LoadingJob(MaterialLibrary.painters()), gpu.scope());
        CompletableFuture<List<Mesh>> moving = ordered.all();
        CompletableFuture<Set<Material>> shown = moving.thenCombine(
                        Objects.requireNonNull(loaded).materials,
                        (made, ofStreet) -> Stream.concat(
                                        MaterialLibrary.shownBy(made.stream()).stream(), ofStreet.stream())
                                .collect(Collectors.toSet()))
                .thenCombine(Objects.requireNonNull(light).traced(), (all, traced) -> all);
        layer.job().when(moving, "Making soldiers", 4, made -> meshes.addAll(made.subList(meshes.size(), made.size())));
        Objects.requireNonNull(materials).paint(layer.job(), shown);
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
                Objects.requireNonNull(light).lighting(),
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
            layers.remove(layers.size() - 1).close();
        }
    }

    private void dropNext() {
        if (next != null) {
            next.light().close();
            next.street().close();
            next = null;
        }
    }

    @Override
    public void close() {
        current = 0;
        dropNext();
        dropFrom(0);
        ordered.close();
    }
}
