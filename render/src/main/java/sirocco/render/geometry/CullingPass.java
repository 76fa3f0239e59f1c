package sirocco.render.geometry;

import java.util.List;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Target;

/** Gets the frame's geometry ready on the CPU: it finds what the eye can see, and poses what moves. */
public record CullingPass(ViewCuller sight, Movers movers) implements Pass {
    @Override
    public String name() {
        return "culling";
    }

    @Override
    public List<Target> inputs() {
        return List.of();
    }

    @Override
    public List<Target> outputs() {
        return List.of();
    }

    @Override
    public void run(Frame frame) {
        sight.look(frame.view);
        if (!frame.secondView) {
            movers.pose(frame);
        }
    }
}
