package sirocco.render.frame;

import java.util.List;
import sirocco.render.daylight.Daylight;
import sirocco.render.gl.Gpu;

/**
 * One step of a frame. It is constructed for one level at one hour, and makes its programs then, never later. Before it runs, its outputs are bound
 * in their order, and blending, culling and the depth test are off.
 */
public interface Pass {
    /** The name that profiles show. */
    String name();

    /** What it samples, each by the target's sampler name. An earlier pass must have written them, unless they are twins. */
    List<Target> inputs();

    /** What it draws into. */
    List<Target> outputs();

    /** Makes pictures of its own for a display of this size, in a scope that is closed when the size changes. */
    default void resize(Gpu scope, int width, int height) {}

    /** Hears the time of day, before its first frame. It may draw into pictures of its own. */
    default void relight(Daylight daylight) {}

    void run(Frame frame);
}
