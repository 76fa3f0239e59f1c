package sirocco.fx.held;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.draw.Meshes;
import sirocco.fx.hand.Glove;
import sirocco.fx.hand.Side;
import sirocco.fx.hand.Sleeve;
import sirocco.fx.outfit.Uniform;
import sirocco.fx.sculpt.Detail;
import sirocco.fx.sculpt.Vertices;

/** The meshes of the arms in view: a glove and a sleeve, for each side and uniform. */
final class Sleeves {
    private final Meshes meshes;
    private final Map<Detail, int[]> handles = new EnumMap<>(Detail.class);

    Sleeves(Meshes meshes) {
        this.meshes = meshes;
    }

    /** Makes the arms at a detail, unless that has been done. */
    void prepare(Detail detail) {
        if (handles.containsKey(detail)) {
            return;
        }
        Mesh glove = new Glove(detail).mesh();
        int[] made = new int[Uniform.ALL.size() * Side.BOTH.size()];
        for (Uniform uniform : Uniform.ALL) {
            Mesh sleeve = new Sleeve(detail).mesh(uniform.cloth());
            for (Side side : Side.BOTH) {
                MeshBuilder arm =
                        new MeshBuilder().scale(side.sign, 1, 1).add(glove).add(sleeve);
                made[index(uniform, side)] = meshes.add(Vertices.inMetres(arm));
            }
        }
        handles.put(detail, made);
    }

    int mesh(Detail detail, Uniform uniform, Side side) {
        return Objects.requireNonNull(handles.get(detail))[index(uniform, side)];
    }

    private static int index(Uniform uniform, Side side) {
        return uniform.ordinal() * Side.BOTH.size() + side.ordinal();
    }
}
