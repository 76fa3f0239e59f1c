package sirocco.core.scene;

import sirocco.core.mesh.Mesh;

/** Hands a mesh to the renderer, at start-up, in return for a handle. */
public final class MeshUpload {
    public final Mesh mesh;
    public int handle;

    public MeshUpload(Mesh mesh) {
        this.mesh = mesh;
    }
}
