package sirocco.core.scene;

import java.util.function.Supplier;
import sirocco.core.mesh.Mesh;

/** Hands a mesh to the renderer, at start-up, in return for a handle. */
public final class MeshUpload {
    /** Recipes run in their order on another thread, so they must share nothing that changes with the caller. */
    public final Supplier<Mesh> recipe;

    public int handle;

    public MeshUpload(Mesh mesh) {
        this(() -> mesh);
    }

    public MeshUpload(Supplier<Mesh> recipe) {
        this.recipe = recipe;
    }
}
