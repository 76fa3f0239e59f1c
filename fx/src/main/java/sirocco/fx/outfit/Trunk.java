package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.behind;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;

import java.util.List;
import java.util.stream.Stream;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** The body from the hips to the neck: the seat of the trousers, a shirt, a belt and a plate carrier. */
final class Trunk {
    static final float BELT = 992;

    /** The outer faces of the plate carrier. */
    static final float PLATE_FRONT = -152;

    static final float PLATE_BACK = 156;

    private static final float PLATE_DEPTH = 46;
    private static final float CUMMERBUND = 1168;
    private static final float SHOULDER_STRAP = 98;

    private final DistanceFunction pelvis = egg(at(0, 940, 2), 166, 132, 114)
            .blend(egg(at(68, 898, 44), 94, 100, 90).paired(), 22);

    private final DistanceFunction bare = pillow(at(0, 1090, 0), 332, 300, 238, 108)
            .blend(egg(at(0, 1305, 0), 172, 185, 120), 36)
            .blend(egg(at(116, 1325, 26), 68, 140, 82).paired(), 30)
            .blend(limb(at(30, 1500, 30), 46, at(168, 1422, 4), 54).paired(), 34);

    private final DistanceFunction front = plate(1278, PLATE_FRONT + PLATE_DEPTH / 2, -1);
    private final DistanceFunction back = plate(1296, PLATE_BACK - PLATE_DEPTH / 2, 1);
    private final DistanceFunction girdle = pillow(at(0, CUMMERBUND, 2), 380, 420, 282, 112);

    private final DistanceFunction carrier = front.blend(back, 0)
            .blend(girdle.within((x, y, z) -> Math.abs(y - CUMMERBUND) - 84, 10), 6)
            .blend(
                    bare.grown(20)
                            .within(
                                    pillow(at(SHOULDER_STRAP, 1500, 0), 62, 200, 400, 1)
                                            .paired(),
                                    12),
                    10);

    private final SoftShape seat = new SoftShape(
                    pelvis.raised(Folds.crumple(3, 52, 4)), at(-185, 780, -130), at(185, 1085, 150), 9, 0, 60, 220, 900)
            .under(behind(at(0, BELT + 10, 0), at(0, -1, 0)));

    private final SoftShape shirt = new SoftShape(
                    bare.raised(new Folds(3).bunch(1020, 1110, 7, 11, 7, 26))
                            .raised(new Folds(6).bunch(1250, 1420, 9, 16, 7, 70))
                            .raised(Folds.crumple(4, 44, 3.5f)),
                    at(-250, 925, -145),
                    at(250, 1560, 150),
                    10,
                    0,
                    130,
                    520,
                    2400)
            .under(carrier.grown(-8));

    private final SoftShape vest = new SoftShape(
                    carrier.raised((x, y, z) -> 3 * Noise.at(x / 50, y / 50, z / 50, 6)),
                    at(-215, 1070, -175),
                    at(215, 1560, 175),
                    8,
                    0,
                    150,
                    520,
                    2000)
            .under(bare.grown(-8));

    private final DistanceFunction waist = pillow(at(0, BELT, 6), 356, 400, 262, 116);
    private final SoftShape belt = new SoftShape(
            waist.within((x, y, z) -> Math.abs(y - BELT) - 32, 14),
            at(-186, BELT - 40, -134),
            at(186, BELT + 40, 144),
            9,
            0,
            36,
            100,
            300);
    private final StrapRoute beltStrap = StrapRoute.around(waist, BELT, 160, 0);

    private final List<StrapRoute> flanks = Stream.of(-57, -19, 19, 57)
            .map(up -> new StrapRoute(
                    girdle,
                    19,
                    at(128, CUMMERBUND + up, -120),
                    at(190, CUMMERBUND + up, -40),
                    at(190, CUMMERBUND + up, 50),
                    at(128, CUMMERBUND + up, 124)))
            .toList();
    private final List<StrapRoute> chestRows = Stream.of(1300, 1340)
            .map(y -> new StrapRoute(front, 19, at(-114, y, -150), at(114, y, -150)))
            .toList();
    private final List<StrapRoute> backRows = Stream.of(1165, 1205, 1245, 1285, 1325, 1365)
            .map(y -> new StrapRoute(back, 19, at(-114, y, 160), at(114, y, 160)))
            .toList();
    private final StrapRoute overShoulder = new StrapRoute(
            carrier,
            18,
            at(86, 1400, -146),
            at(SHOULDER_STRAP, 1470, -96),
            at(SHOULDER_STRAP, 1545, -20),
            at(SHOULDER_STRAP, 1545, 60),
            at(SHOULDER_STRAP, 1480, 126),
            at(84, 1420, 160));
    /** The binding round each plate's bag. */
    private final List<StrapRoute> plateEdges = List.of(
            new StrapRoute(front, 24, at(140, 1250, -135), at(136, 1345, -135), at(94, 1446, -130), at(0, 1450, -140)),
            new StrapRoute(back, 24, at(140, 1250, 140), at(136, 1363, 140), at(94, 1464, 134), at(0, 1468, 144)));

    private final StrapRoute nameTape = new StrapRoute(front, 22, at(-58, 1392, -155), at(58, 1392, -155));
    private final StrapRoute radioLead = new StrapRoute(
            carrier.grown(6),
            16,
            at(-150, 1235, -110),
            at(-112, 1290, -150),
            at(-70, 1330, -160),
            at(-92, 1390, -150),
            at(-112, 1460, -100),
            at(-84, 1545, -20));
    private final StrapRoute drinkingTube = new StrapRoute(
            carrier.grown(6),
            18,
            at(60, 1450, 150),
            at(108, 1520, 90),
            at(112, 1545, 0),
            at(110, 1470, -96),
            at(92, 1390, -150),
            at(70, 1350, -160));

    void draw(OutfitMesh dressing) {
        Uniform uniform = dressing.uniform();
        if (!dressing.shows(SculptDetail.COARSE)) {
            dressing.mesh().push().scale(1, 1, 0.8f).turnY(Ease.PI / 6);
            dressing.tube(uniform.cloth(), 6, "150,830 186,950 176,1090");
            dressing.tube(uniform.gear(), 6, "176,1070 222,1100 206,1440 70,1530");
            dressing.mesh().pop();
            return;
        }
        dressing.cloth(seat, pelvis, dressing.trousers());
        dressing.cloth(shirt, bare, uniform.cloth().times(0.75));
        dressing.form(belt, uniform.gear());
        dressing.strap(SculptDetail.MEDIUM, uniform.gear().times(0.6), 34, 4, beltStrap);
        dressing.box(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, at(0, BELT, -128), at(62, 42, 14));
        vest(dressing);
    }

    /** Binds all that has been drawn: the belt and what is below it to the hips, and the carrier to the chest. */
    static void bind(MeshBuilder mesh) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            float chest = Ease.smooth(BELT + 30, CUMMERBUND - 70, mesh.get(vertex, Mesh.POSITION + 1));
            Vertices.share(mesh, vertex, Bone.HIPS.ordinal(), Bone.CHEST.ordinal(), chest);
        }
    }

    /** An armour plate in its bag, curved round the body, with its top corners cut away for the arms. */
    private static DistanceFunction plate(float y, float z, float facing) {
        DistanceFunction flat = pillow(at(0, y, z), 272, 336, PLATE_DEPTH, 18)
                .within(behind(at(134, y + 66, 0), at(1, 0.45f, 0)).paired(), 14);
        return (px, py, pz) -> flat.at(px, py, pz + facing * (px * px / 760 + (py - y) * (py - y) / 1700));
    }

    private void vest(OutfitMesh dressing) {
        Uniform uniform = dressing.uniform();
        SculptPaint loops = uniform.gear().times(1.25);
        dressing.form(vest, uniform.gear().times(dressing.shows(SculptDetail.MEDIUM) ? 0.8 : 1));
        dressing.paired(() -> {
            flanks.forEach(row -> dressing.webbing(loops, row));
            dressing.strap(SculptDetail.MEDIUM, uniform.gear().times(0.7), 28, 4, overShoulder);
            dressing.buckle(90, 1428, -130, 32);
            plateEdges.forEach(edge -> dressing.cord(loops, 3, edge));
        });
        chestRows.forEach(row -> dressing.webbing(loops, row));
        backRows.forEach(row -> dressing.webbing(loops, row));
        dressing.strap(SculptDetail.COARSE, uniform.mark(), 44, 6, nameTape);
        dressing.cord(OutfitMesh.PLASTIC, 3.2f, radioLead);
        dressing.cord(uniform.bags().as(Material.WEBBING).times(0.7), 6, drinkingTube);
        dressing.box(SculptDetail.FINE, OutfitMesh.PLASTIC, at(-72, 1334, -160), at(34, 42, 20));
    }
}
