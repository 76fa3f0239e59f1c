package sirocco.fx;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Graphics;
import sirocco.core.loop.Time;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;

/** Turns each frame's snapshot and events into a camera and a scene. */
public final class FxSubsystem implements Subsystem {
    private final Graphics graphics;
    private @Nullable FxDirector stage;

    public FxSubsystem(Graphics graphics) {
        this.graphics = graphics;
    }

    @Override
    public String id() {
        return "fx";
    }

    @Override
    public List<String> needs() {
        return List.of("render");
    }

    @Override
    public void start(Context context) {
        stage = new FxDirector(context, graphics);
    }

    @Override
    public void lateUpdate(Time time) {
        if (stage != null) {
            stage.animate();
        }
    }
}
