package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** A right leg that hangs from its hip: loose trousers with a cargo pocket and a knee pad, bunched over the boot. */
final class LegShape {
    private static final float KNEE = Bone.RIGHT_SHIN.y - Bone.RIGHT_THIGH.y;
    private static final float ANKLE = Bone.RIGHT_FOOT.y - Bone.RIGHT_THIGH.y;
    private static final float HEM = ANKLE + 76;
    private static final float PAD_STRAP = KNEE - 66;
    private static final float HOLSTER_STRAP = -136;

    /** The hip, the thigh's front and back, and the calf, under cloth that the straps draw in. */
    private final DistanceFunction leg = egg(at(-22, 0, 18), 92, 112, 104)
            .blend(limb(at(-8, -70, 0), 94, at(0, KNEE, -2), 66), 24)
            .blend(egg(at(4, -220, -22), 80, 180, 82), 16)
            .blend(egg(at(-4, -200, 28), 76, 160, 72), 16)
            .blend(limb(at(0, KNEE, 0), 62, at(0, HEM + 60, 6), 60), 10)
            .blend(egg(at(2, KNEE - 150, 22), 68, 130, 70), 16)
            .blend(egg(at(0, HEM + 48, 6), 69, 52, 73), 14)
            .raised((x, y, z) -> -6 * Ease.hump(PAD_STRAP - 34, PAD_STRAP, PAD_STRAP + 34, y));

    private final DistanceFunction pocket =
            egg(at(70, -276, 0), 36, 66, 66).blend(pillow(at(70, -256, 0), 50, 160, 132, 18), 10);
    private final DistanceFunction smooth = leg.blend(pocket, 6);

    /** Long folds are dragged from the crotch and the knee; short ones gather behind the knee and over the boot. */
    private final DistanceFunction ridges = Folds.limited(
            new Folds(9)
                    .bunch(-120, -20, 6, 15, 9, 56)
                    .bunch(KNEE + 100, -180, 7, 24, 10, 110)
                    .bunch(KNEE - 40, KNEE + 80, 9, 10, 9, 28)
                    .bunch(HEM + 140, KNEE - 110, 5, 22, 9, 84)
                    .bunch(HEM + 16, HEM + 140, 10, 12, 12, 34)
                    .raised(Folds.crumple(9, 64, -3)),
            13);

    private final SoftShape trousers = new SoftShape(
            smooth.raised((x, y, z) -> ridges.at(x, y, z)
                    * (1 - Ease.hump(PAD_STRAP - 40, PAD_STRAP, PAD_STRAP + 40, y))
                    * Ease.smooth(-14, 14, pocket.at(x, y, z))),
            at(-130, HEM - 25, -125),
            at(125, 130, 145),
            7,
            0,
            150,
            720,
            4200);

    private final DistanceFunction cap = leg.grown(21)
            .within(egg(at(0, KNEE - 8, -80), 56, 74, 80).blend(pillow(at(0, KNEE - 12, -80), 92, 116, 110, 24), 8), 7)
            .raised((x, y, z) -> -3 * Ease.hump(16, 24, 32, Math.abs(y - KNEE + 10)));

    private final SoftShape pad =
            new SoftShape(cap, at(-65, KNEE - 100, -120), at(65, KNEE + 80, 0), 5, 8, 20, 80, 380).under(leg.grown(-6));
    private final SoftShape padding = new SoftShape(
                    leg.grown(12).within(pillow(at(0, KNEE - 8, -70), 150, 196, 110, 40), 6),
                    at(-85, KNEE - 115, -115),
                    at(85, KNEE + 100, -5),
                    8,
                    0,
                    0,
                    80,
                    260)
            .under(leg.grown(-6));

    private final StrapRoute padStrap = StrapRoute.around(leg, PAD_STRAP, 66, 4);
    private final StrapRoute holsterStrap = StrapRoute.around(leg.grown(4), HOLSTER_STRAP, 96, 0);
    private final StrapRoute flap =
            new StrapRoute(pocket, 14, at(78, -196, -68), at(100, -198, -40), at(100, -198, 40), at(78, -196, 68));
    private final StrapRoute pleat = new StrapRoute(pocket, 18, at(100, -222, 0), at(104, -326, 0));
    private final StrapRoute outseam = new StrapRoute(
            trousers.field, 9, at(74, -345, 0), at(66, KNEE, 4), at(72, KNEE - 160, 8), at(68, HEM + 30, 8));
    private final StrapRoute inseam =
            new StrapRoute(trousers.field, 10, at(-92, -150, 4), at(-66, KNEE, 4), at(-68, HEM + 30, 8));

    private final Boot boot = new Boot();
    private final Pouches pouches;

    LegShape(Pouches pouches) {
        this.pouches = pouches;
    }

    void draw(OutfitMesh dressing, boolean holstered) {
        MeshBuilder mesh = dressing.mesh();
        if (dressing.shows(SculptDetail.COARSE)) {
            trousers(dressing);
        } else {
            dressing.tube(dressing.trousers(), 5, "70,-780 84,-580 76,-450 108,-220 112,-60 70,90");
        }
        if (holstered && dressing.shows(SculptDetail.MEDIUM)) {
            holster(dressing);
        }
        int shod = mesh.vertexCount();
        dressing.at(0, ANKLE, 0, 0, () -> boot.draw(dressing));
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vector3f point = Vertices.read(mesh, vertex, Mesh.POSITION);
            bind(mesh, vertex, point, vertex >= shod);
            dust(mesh, vertex, point);
        }
        dressing.occlude();
        dressing.shadeInnerSide(KNEE / 3, 0.45f);
    }

    private void trousers(OutfitMesh dressing) {
        Uniform uniform = dressing.uniform();
        SculptPaint cloth = dressing.trousers();
        dressing.cloth(trousers, smooth, cloth);
        dressing.form(pad, uniform.moulding());
        if (dressing.shows(SculptDetail.MEDIUM)) {
            dressing.form(padding, cloth.times(0.72));
        }
        dressing.strap(SculptDetail.MEDIUM, uniform.gear().times(0.7), 24, 4, padStrap);
        dressing.strap(SculptDetail.MEDIUM, cloth.times(1.08), 46, 7, flap);
        dressing.strap(SculptDetail.FINE, cloth.times(0.9), 22, 4, pleat);
        dressing.cord(cloth.times(0.7), 1.5f, outseam);
        dressing.cord(cloth.times(0.7), 1.5f, inseam);
    }

    /** A pistol in a moulded holster, which hangs from the belt and is strapped to the thigh. */
    private void holster(OutfitMesh dressing) {
        Uniform uniform = dressing.uniform();
        dressing.strap(SculptDetail.MEDIUM, uniform.gear().times(0.6), 30, 6, holsterStrap);
        dressing.at(90, -168, -4, -90, () -> {
            pouches.open(dressing, uniform.moulding(), 72, 158, 40);
            dressing.box(SculptDetail.MEDIUM, uniform.gear().times(0.7), at(0, 180, 6), at(44, 90, 14));
            dressing.box(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, at(16, 166, -20), at(30, 56, 26));
            dressing.mesh().move(-24, 180, -20).turnZ(-0.3f);
            dressing.box(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, at(0, 0, 0), at(96, 42, 28));
        });
    }

    /** The knee's cap goes with the shin sooner than the cloth behind it does, so that the pad keeps its shape. */
    private static void bind(MeshBuilder mesh, int vertex, Vector3fc point, boolean shod) {
        if (shod) {
            float shin = Ease.smooth(ANKLE - 10, ANKLE + 70, point.y());
            Vertices.share(mesh, vertex, Bone.RIGHT_FOOT.ordinal(), Bone.RIGHT_SHIN.ordinal(), shin);
        } else if (point.y() < KNEE / 2) {
            float thigh = Ease.smooth(KNEE - 56, KNEE + 66, point.y() + 0.2f * Math.min(0, point.z()));
            Vertices.share(mesh, vertex, Bone.RIGHT_SHIN.ordinal(), Bone.RIGHT_THIGH.ordinal(), thigh);
        } else {
            float hips = Ease.smooth(-90, 60, point.y() + 0.35f * point.z());
            Vertices.share(mesh, vertex, Bone.RIGHT_THIGH.ordinal(), Bone.HIPS.ordinal(), hips);
        }
    }

    private static void dust(MeshBuilder mesh, int vertex, Vector3fc point) {
        float low = Ease.smooth(KNEE - 60, ANKLE, point.y());
        float knelt = Ease.hump(KNEE - 120, KNEE, KNEE + 130, point.y()) * Ease.ramp(0, -70, point.z());
        float share = Math.max(low, 0.6f * knelt)
                * (0.17f + 0.25f * Noise.at(point.x() / 50, point.y() / 70, point.z() / 50, 2));
        OutfitMesh.dust(mesh, vertex, Math.max(0, share));
    }
}
