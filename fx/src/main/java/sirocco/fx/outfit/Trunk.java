package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.band;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;
import static sirocco.fx.sculpt.DistanceFunctions.window;

import java.util.List;
import java.util.stream.Stream;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Surfaces;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.DistanceFunctions;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** The body from the hips to the neck: a shirt, a belt, a plate carrier and all that hangs on them. */
final class Trunk {
    private static final float BELT = 985;
    private static final float WAIST = 1040;
    private static final float PLATE_FRONT = -150;
    private static final float PLATE_BACK = 148;

    private final DistanceFunction bare = pillow(at(0, 925, 6), 338, 250, 236, 112)
            .blend(pillow(at(0, 1090, 0), 326, 280, 232, 108), 40)
            .blend(egg(at(0, 1310, 0), 180, 170, 122), 40)
            .blend(limb(at(30, 1468, 18), 46, at(172, 1428, 4), 62).paired(), 36);

    private final DistanceFunction carrier = plate(1258, PLATE_FRONT + 30, -1)
            .blend(plate(1272, PLATE_BACK - 30, 1), 0)
            .blend(bare.grown(20).within(pillow(at(0, 1160, 0), 600, 156, 600, 1), 14), 10)
            .blend(
                    bare.grown(19)
                            .within(pillow(at(104, 1450, 0), 66, 190, 400, 1).paired(), 12),
                    12);

    private final SoftShape shirt = new SoftShape(
            bare.raised(new Folds(3).bunch(1010, 1090, 7, 12, 8, 24).bunch(830, 950, 6, 13, 6, 40)),
            at(-250, 780, -140),
            at(250, 1530, 150),
            14,
            50,
            150,
            420,
            1300);

    private final SoftShape vest =
            new SoftShape(carrier, at(-215, 1060, -170), at(215, 1545, 170), 10, 50, 170, 420, 1300);

    void draw(OutfitMesh dressing) {
        MeshBuilder mesh = dressing.mesh();
        int first = mesh.vertexCount();
        shirt.hull(dressing.detail())
                .outside(carrier.grown(-8))
                .draw(dressing.uniform().cloth().on(mesh));
        belt(dressing);
        vest(dressing);
        Vertices.shadeCreases(mesh, first, shirt.field.blend(carrier, 0), 30);
        int soft = mesh.vertexCount();
        if (dressing.shows(SculptDetail.COARSE)) {
            chestRig(dressing);
            beltKit(dressing);
        }
        if (Uniform.SIDES.contains(dressing.uniform())) {
            pack(dressing);
        }
        Vertices.shadeCreases(mesh, soft, bare.blend(carrier, 0), 45);
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            float chest = Ease.smooth(WAIST - 70, WAIST + 70, mesh.get(vertex, Mesh.POSITION + 1));
            Vertices.share(mesh, vertex, Bone.HIPS.ordinal(), Bone.CHEST.ordinal(), chest);
        }
    }

    /** An armour plate in its bag, curved round the body, with its top corners cut away for the arms. */
    private static DistanceFunction plate(float y, float z, float facing) {
        DistanceFunction flat = pillow(at(0, y, z), 284, 356, 60, 22)
                .within(
                        DistanceFunctions.behind(at(138, y + 60, 0), at(1, 0.42f, 0))
                                .paired(),
                        16);
        return (px, py, pz) -> flat.at(px, py, pz + facing * (px * px / 700 + (py - y) * (py - y) / 1900));
    }

    private void belt(OutfitMesh dressing) {
        dressing.patch(
                SculptDetail.COARSE, shirt, dressing.uniform().gear().times(0.8), 11, band(BELT - 26, BELT + 26));
        dressing.box(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, at(0, BELT, -128), at(62, 44, 18));
    }

    private void vest(OutfitMesh dressing) {
        SculptPaint gear = dressing.uniform().gear();
        vest.hull(dressing.detail()).outside(bare.grown(-8)).draw(gear.on(dressing.mesh()));
        for (float y = 1100; y < 1220; y += 42) {
            dressing.patch(SculptDetail.MEDIUM, vest, gear.times(0.72), 3.5f, outward(band(y, y + 24)));
        }
        dressing.patch(
                SculptDetail.MEDIUM, vest, gear.times(0.7), 4, outward(window(at(-92, 1330, -200), at(92, 1412, -60))));
        dressing.patch(
                SculptDetail.COARSE,
                vest,
                dressing.uniform().mark(),
                7,
                outward(window(at(-48, 1346, -200), at(48, 1398, -60))));
        for (float x : new float[] {-104, 104}) {
            dressing.patch(
                    SculptDetail.MEDIUM,
                    vest,
                    gear.times(0.75),
                    7,
                    outward(window(at(x - 24, 1462, -70), at(x + 24, 1560, 80))));
            dressing.box(SculptDetail.FINE, OutfitMesh.PLASTIC, at(x * 0.95f, 1425, -112), at(34, 40, 16));
        }
    }

    /** Keeps a panel off the side of the vest that lies against the body. */
    private List<DistanceFunction> outward(List<DistanceFunction> bounds) {
        return Stream.concat(bounds.stream(), Stream.of(bare.grown(4).inverse()))
                .toList();
    }

    /** Three magazines in open pouches, a radio with its aerial, and a grenade pouch. */
    private void chestRig(OutfitMesh dressing) {
        SculptPaint gear = dressing.uniform().gear();
        for (int i = -1; i <= 1; i++) {
            dressing.at(i * 82, 1092, PLATE_FRONT + 8 + Math.abs(i) * 9, -11 * i, () -> {
                dressing.pouch(gear.times(1.08), 76, 132, 46, false);
                dressing.box(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, at(0, 150, -23), at(60, 60, 23));
                dressing.box(SculptDetail.FINE, gear.times(0.6), at(0, 92, -23), at(79, 22, 52));
                dressing.box(SculptDetail.FINE, gear.times(0.7), at(0, 156, -23), at(14, 56, 29));
            });
        }
        dressing.at(-172, 1100, -62, 66, () -> {
            dressing.pouch(gear, 72, 128, 48, false);
            dressing.box(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, at(0, 142, -22), at(58, 50, 34));
        });
        dressing.at(172, 1095, -56, -68, () -> dressing.pouch(gear, 76, 96, 56, true));
        if (dressing.shows(SculptDetail.MEDIUM)) {
            dressing.rod(
                    OutfitMesh.PLASTIC,
                    3.5f,
                    at(-190, 1260, -72),
                    at(-160, 1340, -112),
                    at(-118, 1385, -138),
                    at(-104, 1450, -116),
                    at(-100, 1500, -50));
        }
    }

    private void beltKit(OutfitMesh dressing) {
        SculptPaint gear = dressing.uniform().gear();
        dressing.at(30, 925, 128, 186, () -> dressing.pouch(gear, 150, 96, 62, true));
        dressing.at(-138, 890, 86, 128, () -> dressing.pouch(gear.times(0.85), 96, 132, 56, true));
        if (dressing.shows(SculptDetail.MEDIUM)) {
            dressing.at(-138, 935, -86, 48, () -> dressing.pouch(gear, 48, 92, 32, true));
        }
    }

    /** The two sides' outlines differ here: a flat water bag, or a rucksack with a roll and a whip aerial. */
    private void pack(OutfitMesh dressing) {
        Uniform uniform = dressing.uniform();
        boolean tall = uniform == Uniform.FOE;
        float depth = tall ? 118 : 66;
        dressing.at(0, tall ? 1130 : 1160, PLATE_BACK - 16, 180, () -> {
            dressing.pouch(uniform.gear().times(tall ? 1.4 : 1.1), tall ? 268 : 196, tall ? 330 : 270, depth, !tall);
            dressing.box(
                    SculptDetail.FAR,
                    uniform.mark(),
                    at(0, tall ? 250 : 205, -depth - 4),
                    at(tall ? 170 : 110, 56, 16));
            if (tall && dressing.shows(SculptDetail.COARSE)) {
                dressing.at(0, 24, -depth, 0, () -> dressing.pouch(uniform.gear(), 190, 150, 44, true));
                dressing.rod(OutfitMesh.PLASTIC, 4.5f, at(112, 250, -40), at(120, 480, -44), at(136, 700, -70));
            }
            if (tall) {
                uniform.cloth().on(dressing.mesh()).move(150, 366, -70).turnZ(Ease.PI / 2);
                Surfaces.lathe(
                        dressing.mesh(), dressing.detail().pick(4, 5, 8, 14), 0, 6, 46, 0, 52, 150, 46, 300, 0, 294);
            }
        });
    }
}
