package sirocco.render.street;

import java.util.List;
import java.util.stream.Stream;
import sirocco.core.mesh.Mesh;

/**
 * Everything that stands still, ready to upload.
 *
 * @param chunks small merged meshes in world space; there are many, so they are meant to share one buffer and one draw
 * @param props the meshes that are repeated
 * @param lamps the lights that burn after dusk
 * @param occluders boxes that lie wholly inside opaque walls, largest first
 */
public record Street(List<Chunk> chunks, List<Prop> props, List<Lamp> lamps, List<Box> occluders) {
    /** Every mesh, at every detail. */
    public Stream<Mesh> meshes() {
        return Stream.concat(chunks.stream().map(Chunk::details), props.stream().map(Prop::details))
                .flatMap(List::stream)
                .map(DetailLevel::mesh);
    }
}
