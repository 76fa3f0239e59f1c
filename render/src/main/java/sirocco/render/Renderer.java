package sirocco.render;

import static org.lwjgl.opengl.GL41C.*;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Graphics;
import sirocco.core.image.Image;
import sirocco.core.level.Level;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.mesh.Mesh;
import sirocco.core.scene.MeshUpload;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.render.cache.BakeCache;
import sirocco.render.daylight.Daylight;
import sirocco.render.display.Display;
import sirocco.render.frame.DynamicResolution;
import sirocco.render.frame.Frame;
import sirocco.render.frame.FrameMeter;
import sirocco.render.frame.Pipeline;
import sirocco.render.frame.Progress;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.gl.DebugOutput;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.ShaderSource;
import sirocco.render.overlay.LoadingScreen;
import sirocco.render.overlay.OverlayPass;

/** Keeps a pipeline that suits the settings, the level and the time of day, and draws frames with it. */
final class Renderer implements AutoCloseable {
    /** A driver's code for a program also depends on the state that earlier frames left, so once is not enough. */
    private static final int REHEARSALS = 4;

    private final Display display;
    private final EventBus bus;
    private final BakeCache cache;
    private final Progress progress;
    private final @Nullable DebugOutput errors;
    private final Gpu gpu = new Gpu();
    private final FrameMeter meter = new FrameMeter(gpu.counters());
    private final DynamicResolution resolution = new DynamicResolution(gpu);
    private final OverlayPass overlay;
    private final Frame frame = new Frame();
    private final List<Mesh> meshes = new ArrayList<>();
    private Graphics graphics;
    private Level level;
    private Daylight daylight = new Daylight(MatchRules.DEFAULT_MINUTE);
    private Gpu townScope = gpu.scope();
    private Gpu passScope = townScope.scope();
    private LoadedLevel town;
    private Pipeline pipeline;
    private boolean townIsStale;
    private boolean passesAreStale;
    private boolean lightIsStale;
    private long lastDrawn;

    Renderer(
            Display display,
            EventBus bus,
            BakeCache cache,
            @Nullable Progress listener,
            boolean strict,
            Graphics graphics,
            Level level) {
        this.display = display;
        this.bus = bus;
        this.cache = cache;
        this.graphics = graphics;
        this.level = level;
        errors = strict ? new DebugOutput() : null;
        overlay = new OverlayPass(gpu, bus);
        Progress screen = new LoadingScreen(overlay, display);
        progress = listener == null ? screen : screen.and(listener);
        buildTown();
        buildPasses();
    }

    void upload(MeshUpload upload) {
        upload.handle = meshes.size();
        meshes.add(upload.mesh);
    }

    void begin(MatchSetup setup) {
        if (!setup.level().equals(level)) {
            level = setup.level();
            townIsStale = true;
        }
        if (setup.rules().minuteOfDay() != daylight.minute) {
            daylight = new Daylight(setup.rules().minuteOfDay());
            lightIsStale = true;
        }
        frame.seconds = 0;
        frame.dt = 0;
        frame.fresh = true;
    }

    void follow(Snapshot snapshot) {
        frame.seconds += snapshot.dt;
        frame.dt += snapshot.dt;
        frame.cut |= snapshot.cut;
    }

    void configure(Graphics wanted) {
        townIsStale |= wanted.preset() != graphics.preset();
        passesAreStale |= !wanted.disabled().equals(graphics.disabled());
        graphics = wanted;
    }

    /** Draws and shows the loop's frame of this number. */
    void draw(long number) {
        catchUp();
        if (display.width() > 0 && display.height() > 0) {
            frame.fresh |= number != lastDrawn + 1;
            lastDrawn = number;
            drawScene(graphics.dynamicResolution() ? resolution.begin() : 1);
            if (graphics.dynamicResolution()) {
                resolution.end();
            }
            if (display.onScreen()) {
                pipeline.copyToWindow();
            }
            check();
        }
        display.present();
    }

    private void catchUp() {
        if (townIsStale) {
            buildTown();
        }
        if (passesAreStale) {
            buildPasses();
        }
        if (lightIsStale) {
            town.relight(daylight);
            pipeline.relight(daylight);
            lightIsStale = false;
        }
    }

    private void drawScene(float scale) {
        if (bus.answers(Topics.RENDER_SCENE)) {
            bus.ask(Topics.RENDER_SCENE, frame.scene);
        }
        meter.beginFrame();
        frame.width = display.width();
        frame.height = display.height();
        frame.cut |= pipeline.fit(frame.width, frame.height, scale);
        frame.cut |= frame.fresh || frame.scene.camera.cut;
        frame.age = frame.cut ? 0 : frame.age + 1;
        pipeline.draw(frame, daylight);
        frame.dt = 0;
        frame.cut = false;
        frame.fresh = false;
        meter.endFrame();
    }

    private void buildTown() {
        townScope.close();
        townScope = gpu.scope("QUALITY " + graphics.preset().ordinal());
        town = new LoadedLevel(new Setup(townScope, graphics, cache, progress.part(0, 0.85f)), level, daylight, meshes);
        townIsStale = false;
        lightIsStale = false;
        passesAreStale = true;
    }

    private void buildPasses() {
        progress.report("Compiling shaders", 0.85f);
        passScope.close();
        passScope = townScope.scope(Stream.of(Graphics.Effect.values())
                .map(effect -> "HAS_" + effect + (graphics.has(effect) ? " 1" : " 0"))
                .toArray(String[]::new));
        Setup setup = new Setup(passScope, graphics, cache, progress.part(0.85f, 0.9f));
        pipeline = new Pipeline(passScope, graphics, PassList.build(setup, town, overlay), meter);
        progress.report("Compiling shaders", 0.9f);
        pipeline.relight(daylight);
        rehearse();
        progress.report("Ready", 1);
        passesAreStale = false;
        frame.fresh = true;
    }

    /** Drivers finish a program only at its first draw, so one pixel of a frame is drawn that nobody sees. */
    private void rehearse() {
        Frame rehearsal = new Frame();
        rehearsal.width = Math.max(1, display.width());
        rehearsal.height = Math.max(1, display.height());
        rehearsal.rehearsal = true;
        rehearsal.cut = true;
        rehearsal.fresh = true;
        pipeline.fit(rehearsal.width, rehearsal.height, 1);
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, 1, 1);
        for (rehearsal.age = 0; rehearsal.age < REHEARSALS; rehearsal.age++) {
            pipeline.draw(rehearsal, daylight);
        }
        glDisable(GL_SCISSOR_TEST);
        glFinish();
        check();
    }

    private void check() {
        if (errors == null) {
            return;
        }
        List<Target> spoiled = pipeline.spoiledTargets();
        List<String> complaints = errors.drain();
        if (!complaints.isEmpty()) {
            throw new IllegalStateException("OpenGL reported errors: " + complaints);
        }
        if (!spoiled.isEmpty()) {
            throw new IllegalStateException("A pixel is not a finite number in " + spoiled);
        }
    }

    Image screenshot() {
        return pipeline.screenshot();
    }

    FrameMeter meter() {
        return meter;
    }

    List<ShaderSource> shaders() {
        return gpu.sources();
    }

    @Override
    public void close() {
        gpu.close();
        if (errors != null) {
            errors.close();
        }
    }
}
