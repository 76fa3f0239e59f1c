package sirocco.fx.gun;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import sirocco.core.content.Weapon;
import sirocco.core.mesh.Mesh;
import sirocco.fx.draw.Meshes;
import sirocco.fx.sculpt.SculptDetail;

/** The layout of every gun, and its mesh at each detail that has been asked for. */
public final class GunMeshes {
    private final Meshes meshes;
    private final List<Layout> layouts = Guns.MODELS.stream().map(Guns::layout).toList();
    private final Map<SculptDetail, int[]> handles = new EnumMap<>(SculptDetail.class);
    private final Map<SculptDetail, int[]> scopedHandles = new EnumMap<>(SculptDetail.class);

    public GunMeshes(Meshes meshes) {
        this.meshes = meshes;
    }

    public Layout layout(Weapon.Model model) {
        return layouts.get(model.ordinal());
    }

    /** Makes every gun at a detail, unless that has been done. */
    public void prepare(SculptDetail detail) {
        if (handles.containsKey(detail)) {
            return;
        }
        int[] plain = new int[layouts.size()];
        int[] scoped = new int[layouts.size()];
        for (Weapon.Model model : Guns.MODELS) {
            Mesh mesh = Guns.mesh(model, detail);
            SightLine sight = layout(model).sight();
            int index = model.ordinal();
            plain[index] = meshes.add(mesh);
            scoped[index] =
                    sight.kind() == SightLine.Kind.SCOPE ? meshes.add(Guns.throughScope(mesh, sight)) : plain[index];
        }
        handles.put(detail, plain);
        scopedHandles.put(detail, scoped);
    }

    /** The handle of a gun's mesh, at a detail that has been prepared. */
    public int mesh(Weapon.Model model, SculptDetail detail, boolean throughScope) {
        return Objects.requireNonNull((throughScope ? scopedHandles : handles).get(detail))[model.ordinal()];
    }
}
