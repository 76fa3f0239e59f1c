package sirocco.fx.outfit;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import sirocco.fx.draw.Meshes;
import sirocco.fx.gun.Holds;
import sirocco.fx.sculpt.SculptDetail;

/** The soldiers' meshes, in each uniform and kit and at each detail that has been asked for. */
public final class OutfitCache {
    private final Meshes meshes;
    private final Holds holds;

    /** For each uniform and detail, the meshes of the kits that have been made. */
    private final Map<Uniform, Map<SculptDetail, List<Integer>>> handles = new EnumMap<>(Uniform.class);

    private SculptDetail coarsestKit = SculptDetail.COARSE;

    public OutfitCache(Meshes meshes, Holds holds) {
        this.meshes = meshes;
        this.holds = holds;
    }

    /** Makes whichever meshes of these uniforms are missing, up to a detail. Below {@code kitted}, each has one kit. */
    public void prepare(List<Uniform> uniforms, SculptDetail kitted, SculptDetail finest) {
        coarsestKit = kitted;
        OutfitBuilder builder = new OutfitBuilder(holds);
        for (SculptDetail detail : SculptDetail.values()) {
            for (Uniform uniform : finest.atLeast(detail) ? uniforms : List.<Uniform>of()) {
                List<Integer> made = handles.computeIfAbsent(uniform, unused -> new EnumMap<>(SculptDetail.class))
                        .computeIfAbsent(detail, unused -> new ArrayList<>());
                while (made.size() < (detail.atLeast(kitted) ? uniform.kits().size() : 1)) {
                    SoldierKit kit = uniform.kits().get(made.size());
                    made.add(meshes.order(() -> builder.mesh(uniform, kit, detail)));
                }
            }
        }
    }

    /** @param kit any number from zero up; the kits come round again */
    public int mesh(Uniform uniform, int kit, SculptDetail detail) {
        List<Integer> made = Objects.requireNonNull(
                Objects.requireNonNull(handles.get(uniform)).get(detail));
        return made.get(detail.atLeast(coarsestKit) ? kit % made.size() : 0);
    }
}
