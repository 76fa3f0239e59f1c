package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.band;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;
import static sirocco.fx.sculpt.DistanceFunctions.window;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.hand.Fingers;
import sirocco.fx.hand.Glove;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.Vertices;

/** A right arm that hangs from its shoulder: a creased sleeve with a pocket, an arm band and a pad, and a closed glove. */
final class ArmShape {
    private static final float ELBOW = Bone.RIGHT_FOREARM.y - Bone.RIGHT_UPPER_ARM.y;
    private static final float WRIST = Bone.RIGHT_HAND.y - Bone.RIGHT_UPPER_ARM.y;

    private final DistanceFunction arm = limb(at(0, -24, 0), 58, at(0, ELBOW, 0), 50)
            .blend(egg(at(0, -150, -4), 58, 110, 63), 10)
            .blend(limb(at(0, ELBOW - 70, 0), 53, at(0, WRIST + 44, 0), 38), 18)
            .blend(pillow(at(48, -92, 0), 36, 112, 84, 13), 8);

    private final SoftShape sleeve = new SoftShape(
            arm.raised(new Folds(5)
                    .bunch(-200, -40, 6, 12, 6, 40)
                    .bunch(ELBOW - 70, ELBOW + 80, 13, 9, 8, 22)
                    .bunch(WRIST + 50, ELBOW - 90, 8, 9, 6.5f, 22)),
            at(-80, WRIST, -80),
            at(85, 60, 80),
            7.5f,
            0,
            120,
            340,
            1200);

    private final Map<SculptDetail, Glove> gloves = new EnumMap<>(SculptDetail.class);

    void draw(OutfitMesh dressing, Fingers fingers) {
        MeshBuilder mesh = dressing.mesh();
        Uniform uniform = dressing.uniform();
        if (dressing.shows(SculptDetail.COARSE)) {
            sleeve.hull(dressing.detail()).draw(uniform.cloth().on(mesh));
        } else {
            dressing.tube(uniform.cloth(), 4, "44,-545 62,-295 70,-230");
            dressing.tube(uniform.mark(), 4, "70,-230 74,-130");
            dressing.tube(uniform.cloth(), 4, "74,-130 70,-10 0,36");
        }
        dressing.patch(SculptDetail.COARSE, sleeve, uniform.mark(), 3, band(-206, -162));
        dressing.patch(SculptDetail.MEDIUM, sleeve, uniform.gear(), 3, window(at(50, -128, -32), at(90, -56, 32)));
        dressing.patch(
                SculptDetail.MEDIUM,
                sleeve,
                uniform.gear().times(0.8),
                7,
                List.of(egg(at(0, ELBOW - 12, 52), 46, 66, 44)));
        dressing.patch(SculptDetail.FINE, sleeve, uniform.cloth().times(0.85), 3, band(WRIST + 14, WRIST + 48));
        Vertices.shadeCreases(mesh, 0, sleeve.field, 14);
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            float upper = Ease.smooth(ELBOW - 48, ELBOW + 48, mesh.get(vertex, Mesh.POSITION + 1));
            Vertices.share(mesh, vertex, Bone.RIGHT_FOREARM.ordinal(), Bone.RIGHT_UPPER_ARM.ordinal(), upper);
        }
        mesh.move(0, WRIST, 0).bone(Bone.RIGHT_HAND.ordinal());
        if (dressing.shows(SculptDetail.COARSE)) {
            gloves.computeIfAbsent(
                            dressing.shows(SculptDetail.MEDIUM) ? SculptDetail.COARSE : SculptDetail.FAR, Glove::new)
                    .drawClenched(mesh, fingers);
        } else {
            dressing.box(SculptDetail.FAR, uniform.gear(), at(0, -14, -50), at(76, 56, 120));
        }
    }
}
