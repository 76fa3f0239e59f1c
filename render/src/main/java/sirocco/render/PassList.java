package sirocco.render;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.render.frame.Pass;
import sirocco.render.frame.ScreenPass;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;

/** The passes of a frame, in their order. */
final class PassList {
    private PassList() {}

    static List<Pass> build(Setup setup, EventBus bus) {
        List<Pass> passes = new ArrayList<>();
        passes.add(new ScreenPass("tone", setup.gpu(), "common/calibration.frag.glsl").writing(Target.SCREEN));
        return passes;
    }
}
