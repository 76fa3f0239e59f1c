package sirocco.render;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import sirocco.core.config.Preset;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.mesh.Mesh;
import sirocco.render.daylight.Daylight;
import sirocco.render.frame.Progress;
import sirocco.render.frame.Setup;
import sirocco.render.geometry.Movers;
import sirocco.render.geometry.Scenery;
import sirocco.render.geometry.Sight;
import sirocco.render.gl.Gpu;
import sirocco.render.light.IndirectLight;
import sirocco.render.material.MaterialLibrary;
import sirocco.render.probe.LampMaps;
import sirocco.render.probe.Survey;
import sirocco.render.probe.Tracer;
import sirocco.render.sky.SkyMaps;
import sirocco.render.street.Street;
import sirocco.render.street.StreetDressing;

/** A level as one preset draws it: its meshes, materials, probes, lamps and sky, which outlive any list of passes. */
final class Town {
    /** How often the loading screen is drawn while other threads work. */
    private static final long POLL_MILLIS = 50;

    final Bounds bounds;
    final Scenery scenery;
    final Movers movers;
    final Sight sight;
    final LampMaps lamps;
    final IndirectLight indirect;
    private final SkyMaps sky;

    /** The street is modelled and the probes are traced on other threads, while this one paints. */
    Town(Setup setup, Level level, List<Mesh> meshes) {
        Gpu gpu = setup.gpu();
        Preset preset = setup.graphics().preset();
        Progress progress = setup.progress();
        Tracer tracer = new Tracer(level);
        Future<Street> modelling = inBackground("street", () -> StreetDressing.build(level, preset));
        Future<Survey> tracing = inBackground("probes", () -> Survey.of(level, tracer, setup.cache()));
        MaterialLibrary.install(new Setup(gpu, setup.graphics(), setup.cache(), progress.part(0, 0.55f)));
        progress.report("Painting the sky", 0.55f);
        sky = new SkyMaps(gpu, preset);
        Street street = await(modelling, () -> progress.report("Building the street", 0.6f));
        bounds = level.bounds();
        scenery = new Scenery(gpu, street);
        movers = new Movers(gpu, meshes);
        sight = new Sight(street.occluders());
        lamps = new LampMaps(street.lamps(), tracer);
        indirect = new IndirectLight(
                gpu, preset, await(tracing, () -> progress.report("Tracing the light", 0.8f)), tracer, lamps);
    }

    void relight(Daylight daylight) {
        sky.relight(daylight);
        indirect.relight(daylight);
    }

    private static <T> Future<T> inBackground(String name, Callable<T> job) {
        FutureTask<T> task = new FutureTask<>(job);
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    private static <T> T await(Future<T> job, Runnable meanwhile) {
        while (true) {
            try {
                return job.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException notYet) {
                meanwhile.run();
            } catch (ExecutionException failure) {
                throw new IllegalStateException("The town could not be built", failure.getCause());
            } catch (InterruptedException interruption) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException("Interrupted while the town was being built", interruption);
            }
        }
    }
}
