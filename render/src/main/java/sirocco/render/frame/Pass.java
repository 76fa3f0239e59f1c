package sirocco.render.frame;

import java.util.List;

/**
 * One step of a frame. It makes its programs when it is constructed, never later. Before it runs, its outputs are bound
 * in their order, and blending, culling and the depth test are off.
 */
public interface Pass {
    /** The name that profiles show. */
    String name();

    /** What it samples, each by the target's sampler name. An earlier pass must have written them. */
    List<Target> inputs();

    /** What it draws into. */
    List<Target> outputs();

    void run(Frame frame);
}
