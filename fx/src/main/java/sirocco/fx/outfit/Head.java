package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.behind;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** The head about its middle: the {@link Face}, and the helmet, cap, headset and eyewear that go on it. */
final class Head {
    private static final SculptPaint LENS = new SculptPaint(Material.LENS, 0.08, 0.08, 0.09);

    private final Face face = new Face();
    private final DistanceFunction dome = egg(at(0, 34, 10), 101, 101, 122).blend(egg(at(0, 20, 16), 103, 60, 120), 8);

    /** The helmet's lower edge: high over the brow, low on the nape, and cut away round the ears. */
    private final DistanceFunction rim = behind(at(0, 4, 8), at(0, -1, -0.27f))
            .without(egg(at(100, -22, 6), 64, 52, 56).paired(), 10);

    private final SoftShape helmet = new SoftShape(
                    dome.raised(Folds.crumple(5, 38, 1.3f)).within(rim, 5),
                    at(-115, -60, -125),
                    at(115, 145, 145),
                    5,
                    24,
                    90,
                    300,
                    1200)
            .under(face.skull);

    private final StrapRoute edging = new StrapRoute(
            dome,
            12,
            at(0, 40, -114),
            at(60, 35, -90),
            at(92, 26, -48),
            at(102, 34, -10),
            at(103, 32, 24),
            at(98, 10, 56),
            at(82, -12, 84),
            at(46, -22, 118),
            at(0, -25, 128));
    private final StrapRoute rail =
            new StrapRoute(dome, 14, at(88, 46, -54), at(101, 51, 0), at(98, 42, 46), at(84, 12, 84));
    private final StrapRoute bungee =
            new StrapRoute(dome.grown(3), 16, at(90, 54, -48), at(58, 76, -84), at(18, 84, -102));
    private final StrapRoute loopPatch = new StrapRoute(dome, 16, at(74, 88, -34), at(82, 88, 10), at(74, 84, 56));
    private final StrapRoute crown =
            new StrapRoute(dome, 18, at(0, 116, -64), at(0, 136, 10), at(0, 112, 88), at(0, 70, 126));
    private final StrapRoute tape = new StrapRoute(dome, 16, at(92, 68, 40), at(66, 62, 98), at(0, 60, 130));
    private final StrapRoute chinStrap = new StrapRoute(
            face.skull.grown(7),
            14,
            at(80, 24, -34),
            at(72, -40, -26),
            at(54, -92, -40),
            at(24, -122, -62),
            at(0, -126, -66));

    private final DistanceFunction crownOfCap = egg(at(0, 34, 7), 86, 89, 109);

    private final SoftShape cap = new SoftShape(
                    crownOfCap
                            .raised(Folds.crumple(6, 44, 2))
                            .within(behind(at(0, 22, 8), at(0, -1, -0.14f)), 3)
                            .blend(
                                    egg(at(0, 0, -92), 76, 300, 88)
                                            .within((x, y, z) -> Math.abs(y - 44 + x * x / 270 - (z + 92) / 12) - 4, 3),
                                    5),
                    at(-95, 0, -190),
                    at(95, 130, 120),
                    4.5f,
                    24,
                    80,
                    240,
                    800)
            .under(face.skull);
    private final StrapRoute capBadge = new StrapRoute(crownOfCap, 12, at(-26, 76, -86), at(26, 76, -86));
    private final StrapRoute headband = new StrapRoute(crownOfCap, 16, at(90, 20, 8), at(74, 90, 8), at(0, 126, 8));

    private final DistanceFunction turban = egg(at(0, 40, 10), 88, 86, 110)
            .within(behind(at(0, 6, 8), at(0, -1, -0.24f)), 8)
            .blend(egg(at(0, 0, 114), 28, 24, 24), 12)
            .blend(limb(at(10, -6, 120), 15, at(36, -120, 126), 21), 10);

    private final SoftShape wrap = new SoftShape(
            turban.raised((x, y, z) -> 8 * Noise.at(x / 90, (y + 0.3f * z - 0.3f * Math.abs(x)) / 13, z / 90, 7)),
            at(-105, -150, -115),
            at(105, 140, 160),
            5,
            24,
            90,
            300,
            1400);

    private final DistanceFunction visor = egg(at(0, -8, -2), 89, 130, 112);

    private final SoftShape goggles = new SoftShape(
                    visor.within(pillow(at(0, 3, -100), 160, 58, 140, 22), 6)
                            .without(limb(at(0, -26, -80), 12, at(0, -30, -120), 16), 12),
                    at(-95, -35, -120),
                    at(95, 42, -20),
                    4.5f,
                    12,
                    30,
                    110,
                    400)
            .under(face.skull);
    private final StrapRoute gogglesStrap =
            new StrapRoute(dome.blend(visor, 10), 16, at(84, 6, -44), at(102, 40, 10), at(80, 40, 88), at(0, 36, 134));
    private final StrapRoute temple = new StrapRoute(face.skull.grown(3), 14, at(68, 9, -60), at(80, 10, 6));

    private final SoftShape earCup = new SoftShape(
            pillow(at(92, -18, 8), 40, 80, 62, 19).blend(egg(at(106, -22, 8), 14, 28, 22), 6),
            at(66, -64, -30),
            at(126, 28, 46),
            5,
            0,
            14,
            50,
            200);

    void draw(OutfitMesh dressing) {
        SoldierKit kit = dressing.kit();
        Uniform uniform = dressing.uniform();
        face.draw(dressing);
        switch (kit.hat()) {
            case NONE -> {}
            case HELMET, NIGHT_HELMET -> helmet(dressing);
            case CAP -> cap(dressing);
            case HEAD_WRAP -> dressing.cloth(wrap, turban, uniform.bags());
        }
        if (dressing.shows(SculptDetail.COARSE)) {
            switch (kit.eyewear()) {
                case NONE -> {}
                case GLASSES -> dressing.paired(() -> glasses(dressing));
                case GOGGLES -> goggles(dressing);
            }
            if (kit.helmeted() || kit.hat() == SoldierKit.Hat.CAP) {
                headset(dressing);
            }
        }
    }

    /** Binds what was drawn from a vertex on to the head, and low on the neck to the chest. */
    static void bind(MeshBuilder mesh, int first) {
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            // The chin hangs lower than the nape, and must turn with the head all the same.
            float height =
                    mesh.get(vertex, Mesh.POSITION + 1) - 0.3f * mesh.get(vertex, Mesh.POSITION + 2) - Bone.HEAD.y;
            Vertices.share(mesh, vertex, Bone.CHEST.ordinal(), Bone.HEAD.ordinal(), Ease.smooth(-175, -100, height));
        }
    }

    private void helmet(OutfitMesh dressing) {
        Uniform uniform = dressing.uniform();
        dressing.form(helmet, uniform.cloth().times(0.7));
        dressing.strap(SculptDetail.MEDIUM, uniform.gear(), 46, 2.5f, crown);
        dressing.paired(() -> {
            dressing.cord(OutfitMesh.PLASTIC, 3.5f, edging);
            dressing.cord(OutfitMesh.PLASTIC, 1.8f, bungee);
            dressing.strap(SculptDetail.MEDIUM, uniform.moulding(), 21, 8, rail);
            dressing.strap(SculptDetail.FINE, uniform.moulding().times(0.3), 6, 8.6f, rail);
            dressing.strap(SculptDetail.MEDIUM, uniform.gear(), 30, 2.5f, loopPatch);
            dressing.strap(
                    SculptDetail.COARSE, uniform.mark(), dressing.detail().pick(22, 22, 20, 16), 3, tape);
            dressing.strap(SculptDetail.MEDIUM, uniform.gear().times(0.6), 14, 2, chinStrap);
        });
        MeshBuilder mesh = dressing.mesh().push().move(0, 72, -106).turnX(0.36f);
        dressing.box(SculptDetail.COARSE, uniform.moulding(), at(0, 0, 0), at(52, 50, 12));
        dressing.box(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, at(0, 2, -8), at(26, 32, 12));
        if (dressing.kit().hat() == SoldierKit.Hat.NIGHT_HELMET) {
            nightVision(dressing);
        }
        mesh.pop();
        dressing.box(SculptDetail.MEDIUM, uniform.bags(), at(0, 16, 136), at(88, 54, 30));
        dressing.box(SculptDetail.FINE, uniform.gear().times(0.7), at(0, 16, 136), at(22, 58, 34));
        dressing.box(SculptDetail.FINE, uniform.moulding(), at(0, 134, 40), at(30, 18, 48));
        // A lamp on the right rail.
        dressing.box(SculptDetail.FINE, OutfitMesh.PLASTIC, at(108, 52, -22), at(18, 24, 44));
        if (dressing.shows(SculptDetail.FINE)) {
            dressing.rod(OutfitMesh.PLASTIC, 11, at(114, 56, -16), at(112, 56, -66));
        }
    }

    private static void nightVision(OutfitMesh dressing) {
        MeshBuilder mesh = dressing.mesh();
        dressing.box(SculptDetail.COARSE, OutfitMesh.PLASTIC, at(0, 16, -22), at(30, 34, 44));
        dressing.box(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, at(0, 30, -42), at(70, 44, 22));
        dressing.paired(() -> Surfaces.lathe(
                OutfitMesh.PLASTIC.on(mesh).move(33, -8, -54).turnX(0.1f),
                dressing.detail().pick(4, 4, 6, 10),
                0,
                0,
                17,
                0,
                14,
                18,
                19,
                26,
                19,
                62,
                15,
                68,
                18,
                92,
                0,
                88));
    }

    private void cap(OutfitMesh dressing) {
        Uniform uniform = dressing.uniform();
        dressing.form(cap, uniform.bags());
        dressing.strap(SculptDetail.COARSE, uniform.mark(), 30, 3, capBadge);
        dressing.paired(() -> dressing.strap(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, 30, 8, headband));
    }

    /** One side of a pair that wraps round the face. */
    private void glasses(OutfitMesh dressing) {
        int columns = dressing.detail().pick(2, 2, 4, 8);
        MeshBuilder mesh = dressing.mesh();
        Surfaces.patch(LENS.on(mesh), columns, dressing.detail().pick(1, 1, 2, 3), (u, v) -> {
            float out = 1 - u;
            float lowest = 2 - 24 * Ease.smooth(0, 0.3f, out) + 18 * Ease.smooth(0.55f, 1.1f, out);
            return onLens(out, Ease.mix(lowest, 14, v));
        });
        if (dressing.shows(SculptDetail.MEDIUM)) {
            Vector3fc[] frame = IntStream.rangeClosed(0, columns)
                    .mapToObj(i -> onLens((float) i / columns, 14))
                    .toArray(Vector3fc[]::new);
            dressing.rod(OutfitMesh.PLASTIC, 3.2f, frame);
        }
        dressing.strap(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, 9, 3, temple);
    }

    /** @param out from 0 at the nose to 1 at the temple */
    private static Vector3f onLens(float out, float y) {
        float angle = 1.1f * out;
        return at(80 * Ease.sin(angle), y, -30 - 70 * Ease.cos(angle) + (y - 6) * (y - 6) / 150);
    }

    private void goggles(OutfitMesh dressing) {
        dressing.form(
                goggles,
                dressing.shows(SculptDetail.MEDIUM)
                        ? dressing.uniform().moulding().times(0.7)
                        : LENS);
        DistanceFunction glass =
                pillow(at(0, 4, -100), 146, 43, 110, 17).without(limb(at(0, -28, -80), 20, at(0, -30, -120), 23), 12);
        dressing.patch(SculptDetail.MEDIUM, goggles, LENS, 1, List.of(glass));
        dressing.paired(() ->
                dressing.strap(SculptDetail.MEDIUM, dressing.uniform().gear().times(0.8), 26, 10, gogglesStrap));
    }

    private void headset(OutfitMesh dressing) {
        dressing.paired(() -> {
            dressing.form(earCup, dressing.uniform().moulding().times(1.2));
            dressing.box(SculptDetail.FINE, OutfitMesh.PLASTIC, at(113, 18, 8), at(7, 62, 15));
        });
        if (dressing.shows(SculptDetail.FINE)) {
            dressing.rod(
                    OutfitMesh.PLASTIC,
                    2.6f,
                    at(-104, -36, -16),
                    at(-92, -56, -66),
                    at(-62, -68, -98),
                    at(-34, -70, -110));
            dressing.box(SculptDetail.FINE, OutfitMesh.RUBBER, at(-28, -70, -111), at(22, 13, 13));
        }
    }
}
