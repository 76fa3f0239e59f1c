package sirocco.fx.outfit;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import sirocco.fx.draw.Meshes;
import sirocco.fx.gun.Holds;
import sirocco.fx.sculpt.SculptDetail;

/** The soldiers' meshes, at each detail that has been asked for. */
public final class OutfitCache {
    private final Meshes meshes;
    private final Holds holds;
    private final Map<SculptDetail, int[]> handles = new EnumMap<>(SculptDetail.class);

    public OutfitCache(Meshes meshes, Holds holds) {
        this.meshes = meshes;
        this.holds = holds;
    }

    /** Makes whichever meshes are missing, up to a detail. */
    public void prepare(SculptDetail finest) {
        OutfitBuilder tailor = new OutfitBuilder(holds);
        for (SculptDetail detail : SculptDetail.values()) {
            if (finest.atLeast(detail) && !handles.containsKey(detail)) {
                handles.put(
                        detail,
                        Uniform.ALL.stream()
                                .mapToInt(uniform -> meshes.add(tailor.mesh(uniform, detail)))
                                .toArray());
            }
        }
    }

    public int mesh(Uniform uniform, SculptDetail detail) {
        return Objects.requireNonNull(handles.get(detail))[uniform.ordinal()];
    }
}
