package sirocco.fx.outfit;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import sirocco.fx.draw.Meshes;
import sirocco.fx.gun.Holds;
import sirocco.fx.sculpt.Detail;

/** The soldiers' meshes, at each detail that has been asked for. */
public final class Wardrobe {
    private final Meshes meshes;
    private final Holds holds;
    private final Map<Detail, int[]> handles = new EnumMap<>(Detail.class);

    public Wardrobe(Meshes meshes, Holds holds) {
        this.meshes = meshes;
        this.holds = holds;
    }

    /** Makes whichever meshes are missing, up to a detail. */
    public void prepare(Detail finest) {
        Tailor tailor = new Tailor(holds);
        for (Detail detail : Detail.values()) {
            if (finest.atLeast(detail) && !handles.containsKey(detail)) {
                handles.put(
                        detail,
                        Uniform.ALL.stream()
                                .mapToInt(uniform -> meshes.add(tailor.mesh(uniform, detail)))
                                .toArray());
            }
        }
    }

    public int mesh(Uniform uniform, Detail detail) {
        return Objects.requireNonNull(handles.get(detail))[uniform.ordinal()];
    }
}
