package sirocco.fx.draw;

import sirocco.core.bus.EventBus;
import sirocco.core.mesh.Mesh;
import sirocco.core.scene.MeshUpload;
import sirocco.core.vocabulary.Topics;

/** Hands meshes to the renderer. */
public record Meshes(EventBus bus) {
    /** The handle to draw the mesh by. */
    public int add(Mesh mesh) {
        return bus.ask(Topics.RENDER_MESH, new MeshUpload(mesh)).handle;
    }
}
