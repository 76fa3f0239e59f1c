package sirocco.render;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Graphics;
import sirocco.core.image.Image;
import sirocco.core.level.Level;
import sirocco.core.loop.Time;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;
import sirocco.render.cache.BakeCache;
import sirocco.render.display.Display;
import sirocco.render.frame.FrameMeter;
import sirocco.render.frame.Progress;

/** Draws the street and each frame's scene on a display. It must run on the thread that opened the display. */
public final class RenderSubsystem implements Subsystem {
    private final Display display;
    private final Graphics graphics;
    private final Level level;
    private final BakeCache cache;
    private @Nullable Progress progress;
    private boolean strict;
    private @Nullable Renderer renderer;

    /** With no cache folder, everything is generated anew. */
    public RenderSubsystem(Display display, Graphics graphics, Level level, @Nullable Path cache) {
        this.display = display;
        this.graphics = graphics;
        this.level = level;
        this.cache = new BakeCache(cache);
    }

    /** Before the start: tells a listener how loading goes, besides the loading screen of a window. */
    public RenderSubsystem onProgress(Progress listener) {
        progress = listener;
        return this;
    }

    /** Before the start: makes every frame throw on an OpenGL error, or on a pixel that is not a finite number. */
    public RenderSubsystem strict() {
        strict = true;
        return this;
    }

    /** The last frame that was drawn, with the overlay. */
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
        Renderer started = new Renderer(display, context.bus(), cache, progress, strict, graphics, level);
        renderer = started;
        context.answer(Topics.RENDER_MESH, started::upload);
        context.on(Topics.MATCH_BEGIN, started::begin);
        context.on(Topics.MATCH_FRAME, started::follow);
        context.on(Topics.SETTINGS_GRAPHICS, started::configure);
    }

    @Override
    public void render(Time time) {
        running().draw(time.frame());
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
