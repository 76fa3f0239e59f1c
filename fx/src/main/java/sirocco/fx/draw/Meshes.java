package sirocco.fx.draw;

import java.util.function.Supplier;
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

    /** The same for a mesh that is slow to make, which the renderer then does on another thread. */
    public int order(Supplier<Mesh> recipe) {
        return bus.ask(Topics.RENDER_MESH, new MeshUpload(recipe)).handle;
    }
}
