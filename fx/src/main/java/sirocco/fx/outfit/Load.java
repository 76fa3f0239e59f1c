package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Surfaces;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;

/** All that hangs on the plate carrier and the belt. */
final class Load {
    private static final SculptPaint MAGAZINE = new SculptPaint(Material.POLYMER, 0.05, 0.044, 0.034);
    private static final SculptPaint GRENADE = new SculptPaint(Material.POLYMER, 0.06, 0.075, 0.04);
    private static final SculptPaint STEEL = new SculptPaint(Material.GUNMETAL, 1.6, 1.6, 1.6);

    private static final SculptPaint LIGHT_STICK = new SculptPaint(Material.POLYMER, 0.2, 0.26, 0.1);
    private static final SculptPaint RED_TAB = new SculptPaint(Material.WEBBING, 0.2, 0.025, 0.02);
    private static final float BELT = Trunk.BELT;

    /** A rucksack about the middle of its foot, with the two straps that squeeze it. */
    private final DistanceFunction sack = pillow(at(0, 170, -52), 256, 340, 112, 48)
            .blend(egg(at(0, 110, -66), 134, 112, 66), 24)
            .raised((x, y, z) -> -9 * Ease.hump(60, 96, 132, y) - 9 * Ease.hump(200, 236, 272, y));

    private final SoftShape rucksack = new SoftShape(
            sack.raised(Folds.crumple(7, 56, 5)), at(-150, -15, -145), at(150, 355, 20), 8, 14, 50, 260, 1300);

    private final List<StrapRoute> cinches = Stream.of(96, 236)
            .map(y -> new StrapRoute(
                    sack,
                    20,
                    at(-130, y, -10),
                    at(-130, y, -90),
                    at(-80, y, -126),
                    at(80, y, -126),
                    at(130, y, -90),
                    at(130, y, -10)))
            .toList();
    private final StrapRoute sackMark = new StrapRoute(sack, 20, at(-84, 288, -112), at(84, 288, -112));

    /** A bedroll along Y, tied in two places. */
    private final DistanceFunction bundle = pillow(at(0, 0, 0), 104, 320, 104, 52)
            .blend(pillow(at(0, 0, 0), 92, 316, 92, 24), 10)
            .raised((x, y, z) -> -9 * Ease.hump(55, 90, 125, Math.abs(y)));

    private final SoftShape roll = new SoftShape(
            bundle.raised(Folds.crumple(9, 40, 4)), at(-66, -170, -66), at(66, 170, 66), 7, 10, 30, 130, 560);
    private final List<StrapRoute> ties =
            List.of(StrapRoute.around(bundle, -90, 50, 0), StrapRoute.around(bundle, 90, 50, 0));

    private final Pouches pouches;

    Load(Pouches pouches) {
        this.pouches = pouches;
    }

    void draw(OutfitMesh dressing) {
        if (dressing.shows(SculptDetail.COARSE)) {
            chestRig(dressing);
            beltKit(dressing);
        }
        dressing.at(0, 1150, Trunk.PLATE_BACK - 8, 180, () -> {
            switch (dressing.kit().pack()) {
                case NONE -> {}
                case PANEL -> panel(dressing);
                case WATER -> water(dressing);
                case RADIO -> radio(dressing);
                case RUCKSACK -> rucksack(dressing);
            }
        });
    }

    /** Three magazines, a radio on the left, and a grenade and a pouch on the right. */
    private void chestRig(OutfitMesh dressing) {
        SculptPaint bags = dressing.uniform().bags();
        for (int i = -1; i <= 1; i++) {
            boolean flapped =
                    dressing.kit().girth() > 1 || (i == 1 && dressing.kit().pack() == SoldierKit.Pack.PANEL);
            SculptPaint paint = bags.times(1 + 0.1 * i);
            dressing.at(i * 82, 1106 + 3 * i, Trunk.PLATE_FRONT + 8 + Math.abs(i) * 9, -12 * i, () -> {
                if (flapped) {
                    pouches.flapped(dressing, paint, 78, 160, 46);
                } else {
                    magazine(dressing, paint, 76);
                }
            });
        }
        dressing.at(-166, 1102, -76, 58, () -> {
            pouches.open(dressing, dressing.uniform().gear(), 70, 116, 46);
            dressing.box(SculptDetail.MEDIUM, GRENADE.times(0.6), at(0, 124, -21), at(58, 60, 34));
            dressing.box(SculptDetail.FINE, OutfitMesh.PLASTIC, at(14, 160, -21), at(14, 16, 14));
        });
        dressing.at(168, 1104, -70, -60, () -> pouches.flapped(dressing, bags.times(0.85), 74, 96, 54));
        if (dressing.shows(SculptDetail.MEDIUM)) {
            dressing.at(-176, 1100, 50, 108, () -> pouches.zipped(dressing, bags.times(0.9), 92, 110, 36));
            dressing.at(180, 1106, 40, -102, () -> canister(dressing));
            dressing.at(0, 1006, -112, 0, () -> pouches.zipped(dressing, bags.times(0.8), 176, 96, 50));
        }
        if (dressing.shows(SculptDetail.FINE)) {
            oddments(dressing);
        }
    }

    /** Light sticks in the webbing, a snap hook on the left shoulder, and a tourniquet on the right flank. */
    private static void oddments(OutfitMesh dressing) {
        for (int i = 0; i < 2; i++) {
            dressing.rod(LIGHT_STICK, 6, at(78 + 17 * i, 1272, -152 + 4 * i), at(80 + 19 * i, 1376, -146 + 4 * i));
        }
        dressing.rod(
                STEEL,
                3.5f,
                at(-118, 1440, -128),
                at(-136, 1432, -126),
                at(-146, 1376, -136),
                at(-130, 1362, -142),
                at(-116, 1376, -146),
                at(-118, 1440, -128));
        dressing.box(SculptDetail.FINE, OutfitMesh.PLASTIC.as(Material.WEBBING), at(202, 1186, -12), at(26, 104, 36));
        dressing.box(SculptDetail.FINE, RED_TAB, at(204, 1240, -12), at(22, 16, 26));
    }

    private void magazine(OutfitMesh dressing, SculptPaint paint, float width) {
        float height = 1.45f * width;
        pouches.open(dressing, paint, width, height, 38);
        dressing.mesh().push().move(0, height, -18).turnZ(0.07f);
        dressing.box(SculptDetail.MEDIUM, MAGAZINE, at(0, 16, 0), at(0.8f * width, 62, 22));
        dressing.box(SculptDetail.FINE, MAGAZINE.times(0.7), at(0, 47, 0), at(0.86f * width, 9, 27));
        dressing.box(SculptDetail.FINE, dressing.uniform().gear(), at(0, 22, 0), at(13, 64, 30));
        dressing.mesh().pop();
    }

    /** A smoke grenade in a sleeve. */
    private void canister(OutfitMesh dressing) {
        pouches.open(dressing, dressing.uniform().gear(), 62, 78, 58);
        MeshBuilder mesh = dressing.mesh().push().move(0, 60, -27);
        Surfaces.lathe(GRENADE.on(mesh), dressing.detail().pick(4, 4, 6, 10), 25, 0, 25, 50, 10, 56, 10, 74, 0, 74);
        dressing.box(SculptDetail.FINE, STEEL, at(0, 46, -25), at(11, 58, 4));
        mesh.pop();
    }

    private void beltKit(OutfitMesh dressing) {
        Uniform uniform = dressing.uniform();
        dressing.at(34, BELT - 56, 128, 190, () -> pouches.zipped(dressing, uniform.bags(), 156, 92, 56));
        dressing.at(
                -132,
                BELT - 140,
                92,
                130,
                () -> pouches.flapped(dressing, uniform.gear().times(1.15), 104, 164, 56));
        if (dressing.shows(SculptDetail.MEDIUM)) {
            dressing.at(-166, BELT - 66, -24, 82, () -> magazine(dressing, uniform.bags(), 66));
            dressing.at(-122, BELT - 46, -92, 42, () -> pouches.flapped(dressing, uniform.bags(), 44, 84, 30));
            dressing.at(
                    104,
                    BELT - 44,
                    -102,
                    -34,
                    () -> pouches.flapped(dressing, uniform.bags().times(0.8), 62, 72, 46));
        }
    }

    private void panel(OutfitMesh dressing) {
        SculptPaint bags = dressing.uniform().bags();
        dressing.at(0, 146, 6, 0, () -> pouches.zipped(dressing, bags, 212, 150, 66));
        mark(dressing, 262, -56);
        if (dressing.shows(SculptDetail.COARSE)) {
            for (int i = -1; i <= 1; i++) {
                SculptPaint paint = i == 1 ? dressing.uniform().gear() : bags.times(0.9 + 0.1 * i);
                dressing.at(i * 76, 0, 5 * i * i, -9 * i, () -> pouches.flapped(dressing, paint, 74, 140, 58));
            }
        }
        aerial(dressing, 124, 150, 0, 330);
    }

    private void water(OutfitMesh dressing) {
        dressing.at(
                -16,
                -10,
                4,
                0,
                () -> pouches.zipped(dressing, dressing.uniform().bags(), 184, 310, 74));
        dressing.at(
                102,
                10,
                12,
                -22,
                () -> pouches.flapped(dressing, dressing.uniform().gear(), 62, 150, 54));
        mark(dressing, 246, -62);
    }

    private void radio(OutfitMesh dressing) {
        pouches.flapped(dressing, dressing.uniform().bags(), 216, 280, 86);
        dressing.box(SculptDetail.COARSE, GRENADE.times(0.7), at(30, 290, -40), at(120, 50, 54));
        mark(dressing, 226, -92);
        aerial(dressing, 70, 310, -40, 430);
        aerial(dressing, 0, 310, -40, 170);
    }

    /** The foe's outline: tall and deep, with a roll and a whip aerial. */
    private void rucksack(OutfitMesh dressing) {
        Uniform uniform = dressing.uniform();
        MeshBuilder mesh = dressing.mesh().push().move(0, -14, 12);
        dressing.form(rucksack, uniform.bags());
        for (StrapRoute cinch : cinches) {
            dressing.strap(SculptDetail.MEDIUM, uniform.gear(), 24, 4, cinch);
        }
        dressing.strap(SculptDetail.FAR, uniform.mark(), 50, 7, sackMark);
        if (dressing.shows(SculptDetail.MEDIUM)) {
            dressing.at(
                    0,
                    112,
                    -108,
                    0,
                    () -> pouches.zipped(dressing, uniform.bags().times(0.8), 160, 108, 34));
            dressing.buckle(62, 236, -108, 26);
        }
        aerial(dressing, 118, 250, -30, 420);
        mesh.move(0, 366, -58).turnZ(Ease.PI / 2 + 0.05f);
        dressing.form(roll, uniform.cloth().times(1.2));
        ties.forEach(tie -> dressing.strap(SculptDetail.MEDIUM, uniform.gear(), 20, 4, tie));
        mesh.pop();
    }

    private static void mark(OutfitMesh dressing, float y, float z) {
        dressing.box(SculptDetail.FAR, dressing.uniform().mark(), at(0, y, z), at(104, 40, 12));
    }

    private static void aerial(OutfitMesh dressing, float x, float y, float z, float length) {
        if (dressing.shows(SculptDetail.COARSE)) {
            List<Vector3f> path = Stream.of(0f, 0.2f, 0.6f, 1f)
                    .map(up -> at(x + 0.09f * length * up * up, y + length * up, z - 0.14f * length * up * up))
                    .toList();
            Surfaces.sweep(
                    OutfitMesh.PLASTIC.on(dressing.mesh()),
                    path,
                    up -> up < 0.4f ? 6.5f : 3,
                    dressing.detail().pick(3, 3, 4, 5));
        }
    }
}
