package sirocco.fx.gun;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import sirocco.core.content.Weapon;
import sirocco.core.mesh.Mesh;
import sirocco.fx.draw.Meshes;
import sirocco.fx.sculpt.Detail;

/** The layout of every gun, and its mesh at each detail that has been asked for. */
public final class Armoury {
    private final Meshes meshes;
    private final List<Layout> layouts = Guns.MODELS.stream().map(Guns::layout).toList();
    private final Map<Detail, int[]> handles = new EnumMap<>(Detail.class);
    private final Map<Detail, int[]> scopedHandles = new EnumMap<>(Detail.class);

    public Armoury(Meshes meshes) {
        this.meshes = meshes;
    }

    public Layout layout(Weapon.Model model) {
        return layouts.get(model.ordinal());
    }

    /** Makes every gun at a detail, unless that has been done. */
    public void prepare(Detail detail) {
        if (handles.containsKey(detail)) {
            return;
        }
        int[] plain = new int[layouts.size()];
        int[] scoped = new int[layouts.size()];
        for (Weapon.Model model : Guns.MODELS) {
            Mesh mesh = Guns.mesh(model, detail);
            Sight sight = layout(model).sight();
            int index = model.ordinal();
            plain[index] = meshes.add(mesh);
            scoped[index] =
                    sight.kind() == Sight.Kind.SCOPE ? meshes.add(Guns.throughScope(mesh, sight)) : plain[index];
        }
        handles.put(detail, plain);
        scopedHandles.put(detail, scoped);
    }

    /** The handle of a gun's mesh, at a detail that has been prepared. */
    public int mesh(Weapon.Model model, Detail detail, boolean throughScope) {
        return Objects.requireNonNull((throughScope ? scopedHandles : handles).get(detail))[model.ordinal()];
    }
}
