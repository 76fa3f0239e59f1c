package sirocco.app.wiring;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Graphics;
import sirocco.core.registry.Subsystem;
import sirocco.fx.FxSubsystem;
import sirocco.render.RenderSubsystem;
import sirocco.render.display.Display;
import sirocco.ui.UiSubsystem;

/** The three subsystems that put a match on a display. */
public record DisplaySubsystems(RenderSubsystem render, FxSubsystem fx, UiSubsystem ui) {
    /** The frames to draw, after any that were not drawn, for the passes that gather over time to settle. */
    public static final int SETTLING_FRAMES = 8;

    /** With no cache folder, everything is generated anew. */
    public static DisplaySubsystems on(Display display, Graphics graphics, UiSubsystem ui, @Nullable Path cache) {
        return new DisplaySubsystems(new RenderSubsystem(display, graphics, cache), new FxSubsystem(graphics), ui);
    }

    public List<Subsystem> subsystems() {
        return List.of(render, fx, ui);
    }
}
