package sirocco.core.overlay;

import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import sirocco.core.look.Camouflage;
import sirocco.core.mesh.Mesh;

/** A mesh that is shown over the quads in a studio's light, as the gun on the loadout screen is. */
public final class ModelView {
    /** Null where there is none. The renderer knows it by identity. */
    public @Nullable Mesh mesh;

    public @Nullable Camouflage camouflage;

    /** From the mesh to the space of the eye, which looks along -Z. It does not stretch. */
    public final Matrix4f toView = new Matrix4f();

    /** The angle from the bottom of the box to its top, in radians. */
    public float fieldOfView;

    /** The box, in pixels from the top left. */
    public int x;

    public int y;
    public int width;
    public int height;
    public float opacity;
}
