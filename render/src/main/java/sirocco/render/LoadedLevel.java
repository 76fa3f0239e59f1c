package sirocco.render;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import sirocco.core.config.Preset;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.mesh.Mesh;
import sirocco.render.cache.BakeCache;
import sirocco.render.cache.CodeChecksum;
import sirocco.render.daylight.Daylight;
import sirocco.render.frame.Progress;
import sirocco.render.frame.Setup;
import sirocco.render.geometry.Movers;
import sirocco.render.geometry.Scenery;
import sirocco.render.geometry.StreetBytes;
import sirocco.render.geometry.ViewCuller;
import sirocco.render.gl.Gpu;
import sirocco.render.light.IndirectLight;
import sirocco.render.material.MaterialLibrary;
import sirocco.render.probe.LampMaps;
import sirocco.render.probe.LightBaker;
import sirocco.render.probe.ProbeVolume;
import sirocco.render.sky.SkyMaps;
import sirocco.render.street.Street;
import sirocco.render.street.StreetDressing;

/** A level as one preset draws it: its meshes, materials, probes, lamps and sky, which outlive any list of passes. */
final class LoadedLevel {
    /** How often the loading screen is drawn while other threads work. */
    private static final long POLL_MILLIS = 50;

    final Bounds bounds;
    final Scenery scenery;
    final Movers movers;
    final ViewCuller sight;
    final LampMaps lamps;
    final IndirectLight indirect;
    private final SkyMaps sky;
    private final LightBaker baker;

    /** The street is modelled and its light is traced on other threads, while this one paints. */
    LoadedLevel(Setup setup, Level level, Daylight daylight, List<Mesh> meshes) {
        Gpu gpu = setup.gpu();
        Preset preset = setup.graphics().preset();
        Progress progress = setup.progress();
        String key = level.hash() + " " + preset + " " + CodeChecksum.ofModules(LoadedLevel.class, Level.class);
        CompletableFuture<Street> modelling = inBackground("street", () -> model(level, preset, setup.cache(), key));
        LightBaker light = new LightBaker(level, preset, modelling.thenApply(Street::lamps)::join, setup.cache(), key);
        CompletableFuture<ProbeVolume> tracing = inBackground("probes", () -> light.light(daylight));
        MaterialLibrary.install(new Setup(gpu, setup.graphics(), setup.cache(), progress.part(0, 0.55f)));
        progress.report("Painting the sky", 0.55f);
        sky = new SkyMaps(gpu, preset);
        sky.relight(daylight);
        Street street = await(modelling, () -> progress.report("Building the street", 0.65f));
        bounds = level.bounds();
        scenery = new Scenery(gpu, street);
        movers = new Movers(gpu, meshes);
        sight = new ViewCuller(street.occluders());
        indirect = new IndirectLight(gpu, light.grid());
        indirect.relight(await(tracing, () -> progress.report("Tracing the light", 0.85f)), daylight);
        lamps = light.lampsToDraw();
        baker = light;
    }

    void relight(Daylight daylight) {
        sky.relight(daylight);
        indirect.relight(baker.light(daylight), daylight);
    }

    /** Only the low preset's street is kept. The others would take hundreds of megabytes. */
    private static Street model(Level level, Preset preset, BakeCache cache, String key) {
        if (preset != Preset.LOW) {
            return StreetDressing.build(level, preset);
        }
        return StreetBytes.read(
                cache.fetch("street", key, () -> StreetBytes.write(StreetDressing.build(level, preset))));
    }

    private static <T> CompletableFuture<T> inBackground(String name, Supplier<T> job) {
        return CompletableFuture.supplyAsync(job, task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            thread.start();
        });
    }

    private static <T> T await(CompletableFuture<T> job, Runnable meanwhile) {
        while (!job.thenApply(result -> true)
                .completeOnTimeout(false, POLL_MILLIS, TimeUnit.MILLISECONDS)
                .join()) {
            meanwhile.run();
        }
        return job.join();
    }
}
