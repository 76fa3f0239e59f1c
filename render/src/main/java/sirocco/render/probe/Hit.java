package sirocco.render.probe;

import org.joml.Vector3f;
import sirocco.core.level.Surface;

/** Where a ray met a brush. Each thread has its own. */
final class Hit {
    final Vector3f normal = new Vector3f();
    float distance;
    Surface surface = Surface.PLASTER;

    /** The tracer's working state: the cut plane, or else the axis, through which the ray entered its brush. */
    int brush;

    int face;
}
