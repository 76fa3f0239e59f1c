package sirocco.render.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import sirocco.core.mesh.Mesh;

/** The meshes of whatever moves, by handle. They are made one after another, away from the thread that draws. */
public final class MoverMeshes implements AutoCloseable {
    private final ForkJoinPool workers = new ForkJoinPool();
    private final List<CompletableFuture<Mesh>> meshes = new ArrayList<>();
    private CompletableFuture<?> last = CompletableFuture.completedFuture(true);

    /** Starts to make a mesh, and gives its handle at once. */
    public int add(Supplier<Mesh> recipe) {
        CompletableFuture<Mesh> mesh = last.thenApplyAsync(before -> recipe.get(), workers);
        last = mesh;
        meshes.add(mesh);
        return meshes.size() - 1;
    }

    /** All that have been asked for so far. */
    public CompletableFuture<List<Mesh>> all() {
        List<CompletableFuture<Mesh>> asked = List.copyOf(meshes);
        return last.thenApply(
                done -> asked.stream().map(CompletableFuture::join).toList());
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }
}
