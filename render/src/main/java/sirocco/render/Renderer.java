package sirocco.render;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Graphics;
import sirocco.core.image.Image;
import sirocco.core.loop.Clock;
import sirocco.core.loop.Time;
import sirocco.core.match.MatchSetup;
import sirocco.core.scene.MeshUpload;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.render.cache.BakeCache;
import sirocco.render.daylight.Air;
import sirocco.render.display.Display;
import sirocco.render.frame.DynamicResolution;
import sirocco.render.frame.Frame;
import sirocco.render.frame.FrameBlock;
import sirocco.render.frame.FrameMeter;
import sirocco.render.frame.Pipeline;
import sirocco.render.frame.PipelineBuilder;
import sirocco.render.frame.Target;
import sirocco.render.gl.DebugOutput;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.ShaderSource;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;
import sirocco.render.overlay.LoadingScreen;
import sirocco.render.overlay.OverlayPass;

/** Draws each frame: the match once it has loaded, and until then the loading screen. */
final class Renderer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Renderer.class);

    /** How long loading may take of a frame in a window. Input and the session run between such slices. */
    private static final long SLICE_NANOS = 30_000_000;

    /** Enough for the code that runs for each thing drawn to be handed to Java's compiler. */
    private static final int WARM_UP_FRAMES = 12;

    private final Display display;
    private final EventBus bus;
    private final @Nullable DebugOutput errors;
    private final Gpu gpu = new Gpu();
    private final FrameMeter meter = new FrameMeter(gpu);
    private final DynamicResolution resolution = DynamicResolution.on(gpu);
    private final Program present = gpu.screenProgram("post/present.frag.glsl");
    private final LoadingScreen loadingScreen;
    private final Loader loader;
    private final Frame frame = new Frame();
    private boolean dynamicResolution;

    /** Whether the last frame showed the match. */
    private boolean showing;

    /** Whether no frame has been drawn yet. Later, events fetched in the middle of a frame would be lost. */
    private boolean starting = true;

    private boolean warm;
    private long lastDrawn;

    /** When a match or other settings were last asked for, from which the log counts a load. */
    private long waitingSince;

    private String map = "";

    Renderer(Display display, EventBus bus, BakeCache cache, boolean strict, Graphics graphics) {
        this.display = display;
        this.bus = bus;
        errors = strict ? new DebugOutput() : null;
        dynamicResolution = graphics.dynamicResolution();
        frame.brightness = graphics.brightness();
        OverlayPass overlay = new OverlayPass(gpu, bus);
        loadingScreen = new LoadingScreen(overlay);
        loader = new Loader(gpu, cache, graphics, new PipelineBuilder(display, new FrameBlock(gpu), meter, overlay));
        if (display.onScreen() && hasPixels()) {
            // Loading waits for the first frame, since it would slow the other subsystems' start.
            showTitle();
            overlay.prepareLetters();
        }
    }

    /** Some meshes are made before they come here, and that takes time, so the window is attended to between them. */
    void upload(MeshUpload upload) {
        upload.handle = loader.order(upload.recipe);
        if (starting && display.onScreen()) {
            int width = display.width();
            int height = display.height();
            display.fetchEvents();
            if (hasPixels() && (width != display.width() || height != display.height())) {
                showTitle();
            }
        }
    }

    private void showTitle() {
        Framebuffer.bindWindow(display.width(), display.height());
        loadingScreen.draw(display.width(), display.height(), "Starting", 0);
        display.present();
    }

    void begin(MatchSetup setup) {
        loader.want(setup.level(), setup.rules().minuteOfDay(), Air.of(setup));
        waitingSince = Clock.SYSTEM.nanos();
        map = setup.map();
        frame.seconds = 0;
        frame.dt = 0;
        frame.fresh = true;
    }

    void expect(MatchSetup setup) {
        loader.expect(setup.level(), setup.rules().minuteOfDay(), Air.of(setup));
    }

    void follow(Snapshot snapshot) {
        frame.seconds += snapshot.dt;
        frame.dt += snapshot.dt;
        frame.cut |= snapshot.cut;
    }

    void configure(Graphics wanted) {
        waitingSince = Clock.SYSTEM.nanos();
        loader.want(wanted);
        dynamicResolution = wanted.dynamicResolution();
        frame.brightness = wanted.brightness();
    }

    boolean isReady() {
        return showing && loader.isReady();
    }

    /** Draws and shows the loop's frame. */
    void draw(Time time) {
        starting = false;
        boolean loading = !loader.isReady();
        if (loading) {
            load();
            frame.fresh = true;
        }
        showing = loader.isReady();
        if (!showing) {
            showLoading();
            return;
        }
        if (hasPixels()) {
            drawMatch(time);
        }
        display.present();
        if (loading && display.onScreen()) {
            double seconds = (double) (Clock.SYSTEM.nanos() - waitingSince) / Clock.NANOS_PER_SECOND;
            LOG.info("Loaded {} in {} s", map, String.format(Locale.ROOT, "%.1f", seconds));
        }
    }

    private boolean hasPixels() {
        return display.width() > 0 && display.height() > 0;
    }

    private void showLoading() {
        if (display.onScreen() && hasPixels()) {
            Framebuffer.bindWindow(display.width(), display.height());
            drawLoading(display.width(), display.height());
        }
        display.present();
    }

    /** Offscreen nobody waits for an answer, so every frame shows its match. */
    private void load() {
        do {
            loader.advance(SLICE_NANOS);
        } while (!display.onScreen() && loader.isBusy());
    }

    /** With no match to load, the menus may have something to say, such as that the game is connecting. */
    private void drawLoading(int width, int height) {
        if (loader.isBusy() || !loadingScreen.drawMenus(width, height)) {
            loadingScreen.draw(width, height, loader.stage(), loader.progress());
        }
    }

    private void drawMatch(Time time) {
        frame.fresh |= time.frame() != lastDrawn + 1;
        lastDrawn = time.frame();
        frame.eyeDt = Math.max(frame.dt, time.dt());
        if (bus.answers(Topics.RENDER_SCENE)) {
            bus.ask(Topics.RENDER_SCENE, frame.scene);
        }
        if (!warm) {
            warm = true;
            gpu.dryRun(this::warmUp);
        }
        if (dynamicResolution) {
            drawScene(resolution.begin(display.frameRate()));
            resolution.end();
        } else {
            drawScene(1);
        }
        if (display.onScreen()) {
            Framebuffer.bindWindow(frame.width, frame.height);
            present.use();
            gpu.fillScreen();
        }
        check();
    }

    /** Without it, the first frames of play would be interpreted. */
    private void warmUp() {
        float dt = frame.dt;
        for (int repeat = 0; repeat < WARM_UP_FRAMES; repeat++) {
            drawScene(1);
        }
        frame.dt = dt;
        frame.fresh = true;
    }

    private void drawScene(float scale) {
        Pipeline pipeline = loader.pipeline();
        meter.beginFrame();
        frame.width = display.width();
        frame.height = display.height();
        frame.ground = loader.ground();
        frame.cut |= pipeline.fit(frame.width, frame.height, scale);
        frame.cut |= frame.fresh || frame.scene.camera.cut;
        frame.age = frame.cut ? 0 : frame.age + 1;
        pipeline.draw(frame, loader.daylight());
        frame.dt = 0;
        frame.cut = false;
        frame.fresh = false;
        meter.endFrame();
    }

    private void check() {
        if (errors == null) {
            return;
        }
        List<Target> spoiled = loader.pipeline().spoiledTargets();
        List<String> complaints = errors.drain();
        if (!complaints.isEmpty()) {
            throw new IllegalStateException("OpenGL reported errors: " + complaints);
        }
        if (!spoiled.isEmpty()) {
            throw new IllegalStateException("A pixel is not a finite number in " + spoiled);
        }
    }

    Image screenshot() {
        if (showing) {
            return loader.pipeline().screenshot();
        }
        try (Gpu brief = gpu.scope()) {
            Texture picture =
                    brief.texture(TexelFormat.RGBA8, Math.max(1, display.width()), Math.max(1, display.height()));
            brief.framebuffer(picture).bind();
            drawLoading(picture.width(), picture.height());
            return picture.readImage();
        }
    }

    FrameMeter meter() {
        return meter;
    }

    List<ShaderSource> shaders() {
        return gpu.sources();
    }

    @Override
    public void close() {
        loader.close();
        gpu.close();
        if (errors != null) {
            errors.close();
        }
    }
}
