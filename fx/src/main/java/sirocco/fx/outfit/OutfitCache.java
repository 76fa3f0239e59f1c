package sirocco.fx.outfit;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import sirocco.fx.draw.Meshes;
import sirocco.fx.gun.Holds;
import sirocco.fx.sculpt.SculptDetail;

/** The soldiers' meshes, in each uniform and at each detail that has been asked for. */
public final class OutfitCache {
    private final Meshes meshes;
    private final Holds holds;
    private final Map<Uniform, Map<SculptDetail, Integer>> handles = new EnumMap<>(Uniform.class);

    public OutfitCache(Meshes meshes, Holds holds) {
        this.meshes = meshes;
        this.holds = holds;
    }

    /** Makes whichever meshes of these uniforms are missing, up to a detail. */
    public void prepare(List<Uniform> uniforms, SculptDetail finest) {
        OutfitBuilder tailor = new OutfitBuilder(holds);
        for (SculptDetail detail : SculptDetail.values()) {
            for (Uniform uniform : finest.atLeast(detail) ? uniforms : List.<Uniform>of()) {
                handles.computeIfAbsent(uniform, unused -> new EnumMap<>(SculptDetail.class))
                        .computeIfAbsent(detail, unused -> meshes.add(tailor.mesh(uniform, detail)));
            }
        }
    }

    public int mesh(Uniform uniform, SculptDetail detail) {
        return Objects.requireNonNull(
                Objects.requireNonNull(handles.get(uniform)).get(detail));
    }
}
