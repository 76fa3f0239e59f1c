package sirocco.fx.held;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.draw.Meshes;
import sirocco.fx.gun.GunMeshes;
import sirocco.fx.hand.Arm;
import sirocco.fx.hand.BodySide;
import sirocco.fx.hand.Glove;
import sirocco.fx.hand.Sleeve;
import sirocco.fx.motion.Transform;
import sirocco.fx.outfit.Uniform;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.Vertices;

/** The meshes of the arms in view: a glove and a sleeve, for each side and uniform, and a watch on the left. */
final class Sleeves {
    /** So near the eye, pale cloth at its true lightness glares. It keeps this share, as if it were soiled. */
    private static final double PALE_SLEEVE = 0.32;

    private final Meshes meshes;
    private final Map<SculptDetail, int[]> handles = new EnumMap<>(SculptDetail.class);

    Sleeves(Meshes meshes) {
        this.meshes = meshes;
    }

    /** Makes the arms at a detail, unless that has been done. */
    void prepare(SculptDetail detail) {
        if (handles.containsKey(detail)) {
            return;
        }
        Mesh glove = new Glove(detail).mesh();
        Mesh watch = GunMeshes.kitPart("watch", detail);
        int[] made = new int[Uniform.SIDES.size() * BodySide.BOTH.size()];
        for (Uniform uniform : Uniform.SIDES) {
            Mesh sleeve = new Sleeve(detail).mesh(uniform.cloth().times(uniform == Uniform.FRIEND ? PALE_SLEEVE : 1));
            for (BodySide side : BodySide.BOTH) {
                MeshBuilder arm =
                        new MeshBuilder().scale(side.sign, 1, 1).add(glove).add(sleeve);
                if (side == BodySide.LEFT && detail.atLeast(SculptDetail.MEDIUM)) {
                    strapOn(watch, arm);
                }
                made[index(uniform, side)] = meshes.add(Vertices.inMetres(arm));
            }
        }
        handles.put(detail, made);
    }

    int mesh(SculptDetail detail, Uniform uniform, BodySide side) {
        return Objects.requireNonNull(handles.get(detail))[index(uniform, side)];
    }

    /** Adds a rigid mesh in metres to the forearm of an arm that is still in millimetres. */
    private static void strapOn(Mesh worn, MeshBuilder arm) {
        int first = arm.vertexCount();
        arm.scale(-1, 1, 1)
                .scale(1 / Transform.MILLIMETRE, 1 / Transform.MILLIMETRE, 1 / Transform.MILLIMETRE)
                .add(worn);
        for (int vertex = first; vertex < arm.vertexCount(); vertex++) {
            Vertices.share(arm, vertex, Arm.FOREARM, Arm.FOREARM, 0);
            for (int part = Mesh.UV; part < Mesh.UV + 2; part++) {
                arm.set(vertex, part, arm.get(vertex, part) / Transform.MILLIMETRE);
            }
        }
    }

    private static int index(Uniform uniform, BodySide side) {
        return uniform.ordinal() * BodySide.BOTH.size() + side.ordinal();
    }
}
