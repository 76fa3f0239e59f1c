package sirocco.render;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import sirocco.core.config.Preset;
import sirocco.core.level.Bounds;
import sirocco.core.level.Fixture;
import sirocco.core.level.Level;
import sirocco.core.mesh.Material;
import sirocco.render.cache.BakeCache;
import sirocco.render.daylight.Daylight;
import sirocco.render.frame.LoadingJob;
import sirocco.render.geometry.Scenery;
import sirocco.render.geometry.ViewCuller;
import sirocco.render.gl.Gpu;
import sirocco.render.light.IndirectLight;
import sirocco.render.material.MaterialLibrary;
import sirocco.render.probe.BreakableLamps;
import sirocco.render.probe.LampMaps;
import sirocco.render.probe.LightBaker;
import sirocco.render.street.Street;
import sirocco.render.street.StreetDressing;
import sirocco.render.street.site.GroundHeights;
import sirocco.render.weather.GroundMap;

/** A level as one preset draws it. Each part may be asked for once the job that makes it is done. */
final class LoadedLevel {
    /** The level's light at one time of day. */
    record Lighting(IndirectLight indirect, LampMaps lamps) {}

    /**
     * A light that is being made.
     *
     * @param traced completes when the other threads have done their part
     */
    record PlannedLight(CompletableFuture<?> traced, Supplier<Lighting> lighting) {}

    final Bounds bounds;
    final GroundHeights ground;
    final List<Fixture> fixtures;
    final BreakableLamps lamps;
    final CompletableFuture<Set<Material>> materials;
    private final CompletableFuture<Scenery> scenery = new CompletableFuture<>();
    private final CompletableFuture<ViewCuller> culler;
    private final LightBaker baker;

    /** Adds the steps that dress the level to a job. */
    LoadedLevel(LoadingJob job, Gpu gpu, Level level, Preset preset, BakeCache cache) {
        bounds = level.bounds();
        ground = GroundHeights.of(level);
        fixtures = level.fixtures();
        lamps = new BreakableLamps(level);
        CompletableFuture<Street> street = job.inBackground(() -> StreetDressing.build(level, preset));
        job.when(street, "Building the street", 1, built -> scenery.complete(new Scenery(gpu, built)));
        job.when(job.inBackground(() -> GroundMap.of(ground, bounds)), "Building the street", 1, map -> map.share(gpu));
        materials = street.thenApply(built -> MaterialLibrary.shownBy(built.meshes()));
        culler = street.thenApply(built -> new ViewCuller(built.occluders()));
        baker = new LightBaker(level, preset, street.thenApply(Street::lamps), cache);
    }

    Scenery scenery() {
        return scenery.join();
    }

    ViewCuller culler() {
        return culler.join();
    }

    /** Adds the step that lights the level to a job. */
    PlannedLight light(LoadingJob job, Gpu gpu, Daylight daylight) {
        CompletableFuture<Lighting> lighting = new CompletableFuture<>();
        CompletableFuture<LightBaker.Baked> traced = job.inBackground(() -> baker.light(daylight));
        job.when(
                traced,
                "Tracing the light",
                4,
                baked -> lighting.complete(new Lighting(
                        new IndirectLight(gpu, baked.volume(), baked.lampShares(), daylight), baked.lampsToDraw())));
        return new PlannedLight(traced.thenRun(() -> {}), lighting::join);
    }
}
