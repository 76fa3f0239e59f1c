package sirocco.render;

import static org.lwjgl.opengl.GL41C.*;

import java.util.ArrayList;
import java.util.List;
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
import sirocco.render.frame.Frame;
import sirocco.render.frame.FrameMeter;
import sirocco.render.frame.Pipeline;
import sirocco.render.frame.Progress;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.gl.DebugOutput;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.ShaderSource;

/** Keeps a pipeline that suits the settings, the level and the time of day, and draws frames with it. */
final class Renderer implements AutoCloseable {
    private final Display display;
    private final EventBus bus;
    private final BakeCache cache;
    private final Progress progress;
    private final @Nullable DebugOutput errors;
    private final Gpu gpu = new Gpu();
    private final FrameMeter meter = new FrameMeter(gpu.counters());
    private final Frame frame = new Frame();
    private final List<Mesh> meshes = new ArrayList<>();
    private Graphics graphics;
    private Level level;
    private Daylight daylight = new Daylight(MatchRules.DEFAULT_MINUTE);
    private Gpu passScope = gpu.scope();
    private Pipeline pipeline;
    private boolean outOfDate;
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
        progress = listener == null ? (stage, done) -> {} : listener;
        build();
    }

    void upload(MeshUpload upload) {
        upload.handle = meshes.size();
        meshes.add(upload.mesh);
    }

    void begin(MatchSetup setup) {
        if (setup.level().hash() != level.hash()) {
            level = setup.level();
            outOfDate = true;
        }
        if (setup.rules().minuteOfDay() != daylight.minute) {
            daylight = new Daylight(setup.rules().minuteOfDay());
            pipeline.relight(daylight);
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
        outOfDate |= wanted.preset() != graphics.preset() || !wanted.disabled().equals(graphics.disabled());
        graphics = wanted;
    }

    /** Draws and shows the loop's frame of this number. */
    void draw(long number) {
        if (outOfDate) {
            build();
        }
        if (display.width() > 0 && display.height() > 0) {
            frame.fresh |= number != lastDrawn + 1;
            lastDrawn = number;
            drawScene();
            if (display.onScreen()) {
                pipeline.copyToWindow();
            }
            check();
        }
        display.present();
    }

    private void drawScene() {
        meter.beginFrame();
        if (bus.answers(Topics.RENDER_SCENE)) {
            bus.ask(Topics.RENDER_SCENE, frame.scene);
        }
        frame.width = display.width();
        frame.height = display.height();
        frame.cut |= pipeline.fit(frame.width, frame.height, 1);
        frame.cut |= frame.fresh || frame.scene.camera.cut;
        frame.age = frame.cut ? 0 : frame.age + 1;
        pipeline.draw(frame, daylight);
        frame.dt = 0;
        frame.cut = false;
        frame.fresh = false;
        meter.endFrame();
    }

    private void build() {
        passScope.close();
        passScope = gpu.scope("QUALITY " + graphics.preset().ordinal());
        Setup setup = new Setup(passScope, graphics, cache, progress.part(0, 0.85f));
        pipeline = new Pipeline(passScope, graphics, PassList.build(setup, bus), meter);
        progress.report("Lighting the street", 0.85f);
        pipeline.relight(daylight);
        progress.report("Compiling shaders", 0.9f);
        rehearse();
        progress.report("Ready", 1);
        outOfDate = false;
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
        pipeline.draw(rehearsal, daylight);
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
