package sirocco.render;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Graphics;
import sirocco.core.image.Image;
import sirocco.core.loop.Time;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;
import sirocco.render.cache.BakeCache;
import sirocco.render.display.Display;
import sirocco.render.frame.FrameMeter;

/**
 * Loads the level that {@code match:begin} brings, and draws it with each frame's scene. In a window it loads a slice in
 * every frame, behind a progress bar; offscreen the next drawn frame loads it all. It must run on the thread that opened
 * the display.
 */
public final class RenderSubsystem implements Subsystem {
    private final Display display;
    private final Graphics graphics;
    private final BakeCache cache;
    private boolean strict;
    private @Nullable Renderer renderer;

    /** With no cache folder, everything is generated anew. */
    public RenderSubsystem(Display display, Graphics graphics, @Nullable Path cache) {
        this.display = display;
        this.graphics = graphics;
        this.cache = new BakeCache(cache);
    }

    /** Before the start: makes every frame throw on an OpenGL error, or on a pixel that is not a finite number. */
    public RenderSubsystem strict() {
        strict = true;
        return this;
    }

    /** Whether the last drawn frame showed a match, and nothing has been asked for since that needs loading. */
    public boolean ready() {
        return running().isReady();
    }

    /** The last frame that was drawn, with the overlay, or else the loading screen. */
    public Image screenshot() {
        return running().screenshot();
    }

    public FrameMeter meter() {
        return running().meter();
    }

    @Override
    public String id() {
        return "render";
    }

    @Override
    public void start(Context context) {
        display.connect(context);
        Renderer started = new Renderer(display, context.bus(), cache, strict, graphics);
        renderer = started;
        context.answer(Topics.RENDER_MESH, started::upload);
        context.answer(Topics.RENDER_READY, readiness -> readiness.ready = !display.onScreen() || started.isReady());
        context.on(Topics.MATCH_BEGIN, started::begin);
        context.on(Topics.MATCH_NEXT, started::expect);
        context.on(Topics.MATCH_FRAME, started::follow);
        context.on(Topics.SETTINGS_GRAPHICS, started::configure);
    }

    @Override
    public void render(Time time) {
        running().draw(time);
    }

    @Override
    public void stop() {
        running().close();
        renderer = null;
    }

    Renderer running() {
        return Objects.requireNonNull(renderer, "The renderer is not running");
    }
}
