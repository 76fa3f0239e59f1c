package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.behind;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;
import static sirocco.fx.sculpt.DistanceFunctions.ring;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.fx.hand.Fingers;
import sirocco.fx.hand.Glove;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.Vertices;

/** A right arm that hangs from its shoulder: a creased sleeve, long or rolled up, with a pocket and a band, and a glove. */
final class ArmShape {
    private static final float ELBOW = Bone.RIGHT_FOREARM.y - Bone.RIGHT_UPPER_ARM.y;
    private static final float WRIST = Bone.RIGHT_HAND.y - Bone.RIGHT_UPPER_ARM.y;
    private static final float BAND = -196;

    /** Where a rolled sleeve ends. */
    private static final float ROLL = ELBOW - 62;

    /** Cloth hangs straight from the shoulder's slope, is drawn in by the band, and bags at the elbow. */
    private final DistanceFunction upper = limb(at(-12, -16, 0), 49, at(0, ELBOW, 0), 45)
            .blend(egg(at(-2, -70, 0), 50, 96, 56), 12)
            .blend(egg(at(0, -165, 2), 51, 110, 60), 10)
            .blend(egg(at(0, ELBOW - 8, 22), 40, 56, 36), 10)
            .raised((x, y, z) -> -4 * Ease.hump(BAND - 36, BAND, BAND + 36, y));

    private final DistanceFunction pocket = pillow(at(38, -108, 0), 32, 112, 78, 7);

    private final DistanceFunction longArm = upper.blend(limb(at(0, ELBOW - 60, 0), 49, at(0, WRIST + 70, 0), 37), 14)
            .blend(limb(at(0, WRIST + 76, 0), 32, at(0, WRIST + 14, 0), 29), 4)
            .blend(pocket, 2);

    private final DistanceFunction shortArm = upper.blend(limb(at(0, ELBOW, 0), 47, at(0, ROLL + 24, 0), 48), 8)
            .within(behind(at(0, ROLL, 0), at(0.08f, -1, 0)), 4)
            .blend(ring(43, 45, 13).moved(0, ROLL + 6, 0), 3)
            .blend(ring(44, 46, 12).moved(0, ROLL + 24, 0), 3)
            .blend(pocket, 5);

    private final DistanceFunction ridges = Folds.limited(
            new Folds(5)
                    .bunch(-165, -10, 9, 10, 8, 60)
                    .bunch(ELBOW - 60, ELBOW + 70, 11, 8.5f, 10, 26)
                    .bunch(WRIST + 130, ELBOW - 70, 4, 9, 9, 52)
                    .bunch(WRIST + 72, WRIST + 125, 5, 8, 7, 18)
                    .raised(Folds.crumple(8, 40, 3)),
            10);

    private final DistanceFunction folds = (x, y, z) -> ridges.at(x, y, z)
            * (1 - Ease.hump(BAND - 50, BAND, BAND + 50, y))
            * Ease.smooth(0, 16, pocket.at(x, y, z));

    private final SoftShape longSleeve =
            new SoftShape(longArm.raised(folds), at(-80, WRIST - 25, -80), at(85, 60, 85), 5, 0, 110, 460, 3400);
    private final SoftShape rolledSleeve =
            new SoftShape(shortArm.raised(folds), at(-80, ROLL - 25, -80), at(85, 60, 85), 5.5f, 0, 84, 380, 2000);

    private final DistanceFunction flesh = limb(at(0, ELBOW - 30, 0), 35, at(0, WRIST + 16, 0), 24)
            .blend(egg(at(8, ELBOW - 88, -10), 38, 78, 37), 12)
            .blend(egg(at(-12, ELBOW - 100, 12), 32, 84, 32), 4)
            .blend(limb(at(14, ELBOW - 60, 26), 11, at(10, WRIST + 22, 16), 11), 6);

    private final SoftShape forearm =
            new SoftShape(flesh, at(-55, WRIST - 15, -55), at(55, ROLL + 30, 55), 6, 0, 30, 90, 480);

    private final StrapRoute band = StrapRoute.around(upper, BAND, 58, 3);
    private final StrapRoute watch = StrapRoute.around(flesh, WRIST + 52, 30, 0);
    private final StrapRoute cuff = StrapRoute.around(longArm, WRIST + 40, 34, 0);
    private final StrapRoute badgeField = new StrapRoute(pocket, 20, at(72, -82, 0), at(72, -152, 0));
    private final StrapRoute badge = new StrapRoute(pocket, 20, at(72, -88, 0), at(72, -120, 0));
    private final StrapRoute flap = new StrapRoute(pocket, 20, at(66, -68, -32), at(66, -68, 32));
    private final DistanceFunction elbowPatch = pillow(at(0, ELBOW - 24, 60), 84, 150, 84, 28);
    private final StrapRoute seam =
            new StrapRoute(longSleeve.field, 9, at(-10, 40, 30), at(10, -60, 66), at(0, -170, 68));

    private record Grip(SculptDetail detail, Fingers fingers) {}

    private final Map<SculptDetail, Glove> gloves = new EnumMap<>(SculptDetail.class);
    private final Map<Grip, Mesh> fists = new HashMap<>();

    void draw(OutfitMesh dressing, Fingers fingers) {
        MeshBuilder mesh = dressing.mesh();
        if (dressing.shows(SculptDetail.COARSE)) {
            sleeve(dressing);
        } else {
            Uniform uniform = dressing.uniform();
            dressing.tube(uniform.cloth(), 4, "44,-545 62,-295 70,-230");
            dressing.tube(uniform.mark(), 4, "70,-230 74,-130");
            dressing.tube(uniform.cloth(), 4, "74,-130 70,-10 0,36");
        }
        dressing.occlude();
        dressing.shadeInnerSide(ELBOW / 2, 0.4f);
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            bind(mesh, vertex, Vertices.read(mesh, vertex, Mesh.POSITION));
        }
        int glove = mesh.vertexCount();
        mesh.move(0, WRIST, 0);
        if (dressing.shows(SculptDetail.COARSE)) {
            SculptDetail coarser = SculptDetail.values()[dressing.detail().ordinal() - 1];
            mesh.colour(1, 1, 1).add(fists.computeIfAbsent(new Grip(coarser, fingers), this::fist));
        } else {
            dressing.box(SculptDetail.FAR, dressing.uniform().gear(), at(0, -14, -50), at(76, 56, 120));
        }
        for (int vertex = glove; vertex < mesh.vertexCount(); vertex++) {
            Vertices.share(mesh, vertex, Bone.RIGHT_HAND.ordinal(), Bone.RIGHT_HAND.ordinal(), 0);
        }
    }

    /** The glove's cuff turns with the hand, so it is kept short enough to stay in the sleeve. */
    private Mesh fist(Grip grip) {
        MeshBuilder mesh = new MeshBuilder();
        gloves.computeIfAbsent(grip.detail, Glove::new).drawClenched(mesh, grip.fingers);
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            float back = mesh.get(vertex, Mesh.POSITION + 2);
            mesh.set(vertex, Mesh.POSITION + 2, Math.min(back, 0.4f * back));
        }
        return mesh.build();
    }

    /** The top of the sleeve stays partly with the chest, so that it stretches from the shoulder and is not a ball. */
    private static void bind(MeshBuilder mesh, int vertex, Vector3fc point) {
        if (point.y() < ELBOW / 2) {
            float upper = Ease.smooth(ELBOW - 44, ELBOW + 44, point.y());
            Vertices.share(mesh, vertex, Bone.RIGHT_FOREARM.ordinal(), Bone.RIGHT_UPPER_ARM.ordinal(), upper);
        } else {
            float chest = 0.36f * Ease.smooth(-50, 60, point.y() - 0.7f * point.x());
            Vertices.share(mesh, vertex, Bone.RIGHT_UPPER_ARM.ordinal(), Bone.CHEST.ordinal(), chest);
        }
    }

    /** The back of a forearm is darker with sun and hair, and all of it is blotched. */
    private static void tan(MeshBuilder mesh, int first) {
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            Vector3f point = Vertices.read(mesh, vertex, Mesh.POSITION).div(22);
            float back = Ease.smooth(-0.4f, 0.8f, mesh.get(vertex, Mesh.NORMAL));
            Vertices.tint(mesh, vertex, 1 - 0.3f * back + 0.3f * Noise.at(point.x, point.y / 2, point.z, 3));
        }
    }

    private void sleeve(OutfitMesh dressing) {
        Uniform uniform = dressing.uniform();
        if (dressing.kit().rolled()) {
            dressing.cloth(rolledSleeve, shortArm, uniform.cloth());
            tan(dressing.mesh(), dressing.form(forearm, dressing.kit().skin().times(0.8)));
            dressing.strap(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, 20, 4, watch);
        } else {
            dressing.cloth(longSleeve, longArm, uniform.cloth());
            dressing.strap(SculptDetail.FINE, uniform.cloth().times(0.7), 24, 4, cuff);
            dressing.patch(SculptDetail.FINE, longSleeve, uniform.gear().times(0.8), 3, List.of(elbowPatch));
        }
        dressing.strap(SculptDetail.COARSE, uniform.mark(), dressing.detail().pick(0, 56, 44, 30), 3, band);
        dressing.strap(SculptDetail.MEDIUM, uniform.gear().times(0.8), 58, 3, badgeField);
        dressing.strap(SculptDetail.FINE, uniform.cloth().times(0.8), 20, 3, flap);
        dressing.strap(SculptDetail.FINE, uniform.moulding().times(0.6), 48, 5, badge);
        dressing.strap(SculptDetail.FINE, uniform.cloth().as(Material.WEBBING), 7, 6, badge);
        dressing.cord(uniform.cloth().times(0.6), 1.4f, seam);
    }
}
