package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.band;
import static sirocco.fx.sculpt.DistanceFunctions.behind;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;
import static sirocco.fx.sculpt.DistanceFunctions.window;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.fx.hand.BodySide;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** What a wave's enemies wear over the usual dress, to give each kind an outline of its own. It is drawn about the feet. */
final class EnemyKit {
    private static final SculptPaint STEEL = new SculptPaint(Material.POLYMER, 0.03, 0.033, 0.04);
    private static final SculptPaint CANISTER = new SculptPaint(Material.POLYMER, 0.3, 0.19, 0.025);
    private static final SculptPaint VISOR = new SculptPaint(Material.GLOW, 3.2, 0.35, 0.08);
    private static final SculptPaint WRAP = new SculptPaint(Material.WEBBING, 0.3, 0.026, 0.02);

    private static final float HEAD = Bone.HEAD.y;
    private static final float SHOULDER = Bone.RIGHT_UPPER_ARM.y;
    /** The outer faces of the plate carrier. */
    private static final float FRONT = Trunk.PLATE_FRONT;

    private static final float BACK = Trunk.PLATE_BACK;

    private static final float CANISTER_RADIUS = 78;
    private static final float CANISTER_HEIGHT = 640;
    private static final float CANISTER_FOOT = 1090;

    private static final float HEM = 930;
    private static final int RAGS = 46;

    private final SoftShape wrap = new SoftShape(
            egg(at(0, HEAD + 22, 6), 92, 104, 112)
                    .within(behind(at(0, HEAD - 6, 8), at(0, -1, -0.42f)), 8)
                    .blend(egg(at(0, HEAD + 4, 122), 30, 26, 26), 12)
                    .blend(limb(at(10, HEAD - 4, 132), 17, at(44, HEAD - 150, 176), 24), 10)
                    .blend(limb(at(-10, HEAD - 4, 132), 16, at(-30, HEAD - 110, 190), 21), 10)
                    .raised(new Folds(5).bunch(HEAD, HEAD + 110, 9, 7, 4, 34)),
            at(-110, HEAD - 185, -120),
            at(110, HEAD + 140, 225),
            7,
            36,
            130,
            320,
            1000);

    private final SoftShape hood = new SoftShape(
            egg(at(0, HEAD + 10, 10), 130, 148, 156)
                    .blend(limb(at(0, HEAD + 70, 50), 70, at(0, HEAD + 120, 130), 18), 40)
                    .blend(egg(at(0, HEAD - 130, 30), 140, 70, 140), 40)
                    .without(egg(at(0, HEAD - 30, -150), 92, 104, 110), 14)
                    .raised(new Folds(7).bunch(HEAD - 150, HEAD + 80, 9, 10, 6, 60)),
            at(-170, HEAD - 215, -170),
            at(170, HEAD + 185, 200),
            9,
            44,
            170,
            400,
            1200);

    /** It lies on the shoulders and hangs behind in long folds, to a torn hem. */
    private final SoftShape cape = new SoftShape(
            egg(at(0, SHOULDER - 20, 20), 280, 105, 180)
                    .blend(
                            egg(at(0, HEM + 60, BACK - 60), 270, SHOULDER - HEM + 40, 150)
                                    .within(behind(at(0, 0, 50), at(0, 0, -1)), 20),
                            60)
                    .raised((x, y, z) ->
                            34 * Noise.at(x / 55, y / 420, z / 90, 1) * Ease.ramp(SHOULDER + 90, HEM + 200, y))
                    .within((x, y, z) -> HEM + 40 + 50 * Noise.at(x / 45, 2) + x * x / 600 - y, 8),
            at(-320, HEM - 30, -190),
            at(320, SHOULDER + 110, 280),
            12,
            44,
            170,
            500,
            1800);

    /** Plates that curve round the thigh, the shin and the groin, each about its own middle. */
    private final SoftShape greave = new SoftShape(
            limb(at(0, 400, 70), 112, at(0, -400, 70), 84)
                    .within(pillow(at(0, 0, -30), 164, 250, 130, 34), 8)
                    .raised((x, y, z) -> 7 / (1 + x * x / 300) - 4 * Ease.hump(28, 42, 56, Math.abs(y))),
            at(-90, -135, -50),
            at(90, 135, 45),
            8,
            10,
            24,
            90,
            360);

    private final SoftShape mask = new SoftShape(
            egg(at(0, HEAD - 62, -78), 66, 62, 62)
                    .blend(limb(at(0, HEAD - 66, -100), 40, at(0, HEAD - 92, -150), 30), 16),
            at(-80, HEAD - 135, -195),
            at(80, HEAD + 10, -5),
            7,
            14,
            60,
            140,
            400);

    private final SoftShape cuirass = new SoftShape(
            pillow(at(0, 1275, 0), 400, 440, 460, 22)
                    .within(behind(at(0, 1300, -228), at(0.42f, 0, -1)).paired(), 8)
                    .within(behind(at(0, 1300, 228), at(0.42f, 0, 1)).paired(), 8)
                    .within(behind(at(0, 1270, -228), at(0, -0.26f, -1)), 8)
                    .within(behind(at(0, 1400, -228), at(0, 0.7f, -1)), 8)
                    .within(behind(at(0, 1400, 228), at(0, 0.7f, 1)), 8)
                    .blend(
                            pillow(at(0, SHOULDER + 70, 16), 310, 130, 320, 40)
                                    .within(behind(at(0, SHOULDER + 100, 0), at(0, 1, -0.25f)), 8),
                            10),
            at(-235, 1040, -250),
            at(235, SHOULDER + 145, 250),
            12,
            60,
            200,
            460,
            1300);

    private final SoftShape pauldron = new SoftShape(
            pillow(at(228, SHOULDER - 34, 0), 170, 230, 210, 70)
                    .within(behind(at(270, SHOULDER + 46, 0), at(0.8f, 1, 0)), 8),
            at(85, SHOULDER - 165, -145),
            at(360, SHOULDER + 120, 145),
            10,
            24,
            80,
            180,
            500);

    private final SoftShape helm = new SoftShape(
            pillow(at(0, HEAD + 12, -12), 228, 250, 290, 98)
                    .within(behind(at(0, HEAD, -164), at(0.5f, 0, -1)).paired(), 8)
                    .within(behind(at(0, HEAD + 50, -164), at(0, 0.8f, -1)), 10),
            at(-135, HEAD - 130, -175),
            at(135, HEAD + 165, 155),
            8,
            40,
            140,
            320,
            900);

    void draw(OutfitMesh dressing) {
        switch (dressing.uniform()) {
            case RUNNER -> on(dressing, Bone.HEAD, () -> sculpt(dressing, wrap, WRAP));
            case HOODED -> drawHooded(dressing);
            case BOMBER -> drawBomber(dressing);
            case JUGGERNAUT -> drawJuggernaut(dressing);
            case FRIEND, FOE -> {}
        }
    }

    private void drawHooded(OutfitMesh dressing) {
        SculptPaint cloth = dressing.uniform().cloth();
        on(dressing, Bone.HEAD, () -> sculpt(dressing, hood, cloth.times(1.2)));
        on(dressing, Bone.CHEST, () -> {
            sculpt(dressing, cape, cloth);
            if (dressing.shows(SculptDetail.COARSE)) {
                rags(dressing, cloth);
            }
        });
    }

    /** Strips of sacking hang from the cape's edge, and break up its outline. */
    private static void rags(OutfitMesh dressing, SculptPaint cloth) {
        for (int i = 0; i < RAGS; i += dressing.shows(SculptDetail.MEDIUM) ? 1 : 2) {
            float round = Ease.TURN * i / RAGS;
            float length = 110 + 130 * Noise.hash(i, 0);
            Vector3f root = at(268 * Ease.sin(round), SHOULDER - 30, 24 + 176 * Ease.cos(round));
            Vector3f tip = at(root.x * 1.12f + 30 * Noise.hash(i, 1) - 15, root.y - length, 24 + (root.z - 24) * 1.14f);
            SculptPaint strip = cloth.as(Material.WEBBING).times(0.6 + 1.1 * Noise.hash(i, 2));
            Surfaces.sweep(
                    strip.on(dressing.mesh()),
                    List.of(root, new Vector3f(root).lerp(tip, 0.5f), tip),
                    along -> 19 - 14 * along,
                    3);
        }
    }

    private void drawBomber(OutfitMesh dressing) {
        MeshBuilder mesh = dressing.mesh();
        int sides = dressing.detail().pick(5, 7, 10, 16);
        on(dressing, Bone.HEAD, () -> {
            sculpt(dressing, mask, OutfitMesh.RUBBER);
            for (BodySide side : BodySide.BOTH) {
                STEEL.on(mesh)
                        .push()
                        .move(side.sign * 44, HEAD - 80, -104)
                        .turnY(side.sign * 0.6f)
                        .turnZ(-side.sign * 1.9f);
                Solids.cylinder(mesh, 40, 58, sides);
                mesh.pop();
            }
        });
        on(dressing, Bone.CHEST, () -> {
            for (BodySide side : BodySide.BOTH) {
                mesh.push().move(side.sign * (CANISTER_RADIUS + 34), CANISTER_FOOT, BACK + CANISTER_RADIUS - 10);
                canister(mesh, sides);
                mesh.pop();
            }
            dressing.box(SculptDetail.COARSE, OutfitMesh.PLASTIC, at(0, 1340, BACK + 30), at(150, 300, 80));
            for (int i = -2; i <= 2 && dressing.shows(SculptDetail.COARSE); i++) {
                CANISTER.on(mesh).push().move(i * 56, 1310 + i * 24, FRONT - 24 + 5 * i * i);
                Solids.cylinder(mesh, 24, 84, sides);
                mesh.pop();
            }
        });
    }

    private static void canister(MeshBuilder mesh, int sides) {
        float radius = CANISTER_RADIUS;
        float top = CANISTER_HEIGHT;
        Surfaces.lathe(
                CANISTER.on(mesh),
                sides,
                0,
                0,
                radius * 0.7f,
                8,
                radius,
                50,
                radius,
                top - 70,
                radius * 0.7f,
                top - 18,
                0,
                top);
        for (float band : new float[] {120, 400}) {
            Surfaces.lathe(OutfitMesh.PLASTIC.on(mesh), sides, radius + 3, band, radius + 3, band + 56);
        }
        Surfaces.lathe(STEEL.on(mesh), sides, 16, top - 6, 16, top + 30, 30, top + 34, 0, top + 46);
    }

    private void drawJuggernaut(OutfitMesh dressing) {
        MeshBuilder mesh = dressing.mesh();
        SculptPaint mark = dressing.uniform().mark().as(Material.POLYMER);
        on(dressing, Bone.HEAD, () -> {
            sculpt(dressing, helm, STEEL);
            dressing.patch(SculptDetail.FAR, helm, VISOR, 4, window(at(-96, HEAD + 2, -200), at(96, HEAD + 26, -60)));
        });
        on(dressing, Bone.CHEST, () -> {
            sculpt(dressing, cuirass, STEEL);
            for (float y = 1075; y < 1240; y += 58) {
                dressing.patch(SculptDetail.MEDIUM, cuirass, STEEL.times(0.7), 8, band(y, y + 44));
            }
            dressing.patch(SculptDetail.COARSE, cuirass, mark, 4, window(at(-150, 1340, -300), at(150, 1384, 300)));
        });
        on(dressing, Bone.HIPS, () -> plate(dressing, at(0, 890, FRONT + 10), 1.1f));
        for (BodySide side : BodySide.BOTH) {
            on(dressing, Bone.RIGHT_UPPER_ARM.on(side), () -> {
                mesh.push().scale(side.sign, 1, 1);
                sculpt(dressing, pauldron, STEEL);
                dressing.patch(SculptDetail.COARSE, pauldron, mark, 4, band(SHOULDER - 30, SHOULDER + 4));
                mesh.pop();
            });
            float x = side.sign * Bone.RIGHT_THIGH.x;
            on(dressing, Bone.RIGHT_THIGH.on(side), () -> plate(dressing, at(x * 1.06f, 700, -100), 1.1f));
            on(dressing, Bone.RIGHT_SHIN.on(side), () -> plate(dressing, at(x, 270, -62), 0.88f));
        }
    }

    private void plate(OutfitMesh dressing, Vector3fc middle, float breadth) {
        dressing.mesh().push().move(middle.x(), middle.y(), middle.z()).scale(breadth, 1, breadth);
        dressing.form(greave, STEEL);
        dressing.mesh().pop();
    }

    private static void sculpt(OutfitMesh dressing, SoftShape shape, SculptPaint paint) {
        int first = dressing.mesh().vertexCount();
        shape.hull(dressing.detail()).draw(paint.on(dressing.mesh()));
        Vertices.shadeCreases(dressing.mesh(), first, shape.field, 24);
    }

    /** Binds all that is drawn to one bone. */
    private static void on(OutfitMesh dressing, Bone bone, Runnable parts) {
        int first = dressing.mesh().vertexCount();
        parts.run();
        for (int vertex = first; vertex < dressing.mesh().vertexCount(); vertex++) {
            Vertices.share(dressing.mesh(), vertex, bone.ordinal(), bone.ordinal(), 0);
        }
    }
}
