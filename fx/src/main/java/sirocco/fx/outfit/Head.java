package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.behind;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;
import static sirocco.fx.sculpt.DistanceFunctions.window;

import java.util.List;
import org.joml.Matrix4f;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.hand.BodySide;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.DistanceFunctions;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** The head about its middle: a helmet with a headset, goggles, and a scarf drawn up over the nose. */
final class Head {
    private static final SculptPaint SKIN = new SculptPaint(Material.PLAIN, 0.33, 0.18, 0.11);
    private static final SculptPaint LENS = new SculptPaint(Material.GLASS, 1.2, 0.9, 0.5);

    private final DistanceFunction skull = egg(at(0, 12, 6), 76, 98, 96)
            .blend(egg(at(0, -62, -26), 56, 56, 62), 24)
            .blend(limb(at(0, -6, -84), 8, at(0, -38, -101), 13), 14);

    private final DistanceFunction dome = egg(at(0, 28, 8), 106, 104, 124);

    /** The helmet's lower edge: high over the brow, low on the nape, and cut away round the ears. */
    private final DistanceFunction rim = behind(at(0, 0, 8), at(0, -1, -0.33f))
            .without(egg(at(100, -26, 10), 60, 52, 52).paired(), 10);

    private final SoftShape face = new SoftShape(skull, at(-85, -70, -120), at(85, 60, 110), 8, 14, 40, 120, 320);
    private final SoftShape helmet =
            new SoftShape(dome.within(rim, 7), at(-115, -60, -125), at(115, 140, 140), 6, 30, 100, 240, 800);

    private final SoftShape goggles = new SoftShape(
            egg(at(0, 0, 0), 93, 170, 113)
                    .within(pillow(at(0, 4, -100), 166, 62, 150, 24), 7)
                    .without(limb(at(0, -26, -80), 12, at(0, -30, -120), 16), 12),
            at(-95, -35, -120),
            at(95, 42, -20),
            4.5f,
            12,
            36,
            110,
            400);

    private final SoftShape scarf =
            new SoftShape(wrapping(), at(-135, -290, -165), at(135, 0, 135), 7, 0, 130, 320, 1200);

    void draw(OutfitMesh dressing) {
        MeshBuilder mesh = dressing.mesh();
        int first = mesh.vertexCount();
        // A coarse scarf cuts the corners of the face, so the face is made smaller to stay under it.
        float size = dressing.shows(SculptDetail.MEDIUM) ? 1 : 0.88f;
        face.hull(dressing.detail())
                .outside(helmet.field.blend(scarf.field, 0))
                .draw(SKIN.on(mesh.push().scale(size, 1, size)));
        mesh.pop();
        SculptPaint cloth = dressing.uniform().mark().times(0.62);
        if (dressing.shows(SculptDetail.COARSE)) {
            scarf.hull(dressing.detail()).draw(cloth.on(mesh));
        } else {
            dressing.tube(cloth, 5, "125,-200 108,-20");
        }
        boolean helmeted = dressing.uniform().helmeted();
        if (helmeted) {
            helmet(dressing);
        }
        goggles(dressing);
        if (helmeted && dressing.shows(SculptDetail.COARSE)) {
            headset(dressing);
        }
        Vertices.shadeCreases(
                mesh, first, skull.blend(helmet.field, 0).blend(scarf.field, 0).moved(0, Bone.HEAD.y, 0), 16);
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            float height = mesh.get(vertex, Mesh.POSITION + 1) - Bone.HEAD.y;
            Vertices.share(mesh, vertex, Bone.CHEST.ordinal(), Bone.HEAD.ordinal(), Ease.smooth(-185, -85, height));
        }
    }

    /** Cloth over the lower face, two turns of it round the neck, and its point on the chest. */
    private DistanceFunction wrapping() {
        DistanceFunction mask = skull.grown(6)
                .blend(limb(at(0, -50, -92), 16, at(0, -130, -60), 26), 26)
                .within(behind(at(0, -22, -100), at(0, 1, 0.1f)), 5);
        DistanceFunction upper = DistanceFunctions.ring(66, 78, 24)
                .placed(new Matrix4f().translation(0, -118, -2).rotateX(-0.3f).rotateZ(0.1f));
        DistanceFunction lower = DistanceFunctions.ring(84, 92, 25)
                .placed(new Matrix4f().translation(0, -160, -6).rotateX(-0.42f).rotateZ(-0.08f));
        return mask.blend(limb(at(0, -80, 8), 62, at(0, -180, 8), 66), 14)
                .blend(upper, 9)
                .blend(lower, 7)
                .blend(egg(at(8, -218, -106), 58, 46, 22), 16)
                .raised(new Folds(11).bunch(-110, -50, 7, 7, 2.6f, 30).bunch(-230, -110, 11, 7, 4, 34));
    }

    private void helmet(OutfitMesh dressing) {
        Uniform uniform = dressing.uniform();
        helmet.hull(dressing.detail())
                .outside(skull)
                .draw(uniform.cloth().times(0.9).on(dressing.mesh()));
        DistanceFunction shell = dome.grown(-3).inverse();
        dressing.patch(
                SculptDetail.MEDIUM,
                helmet,
                OutfitMesh.RUBBER,
                2.5f,
                List.of(shell, rim.grown(-9).inverse()));
        dressing.patch(
                SculptDetail.MEDIUM,
                helmet,
                uniform.gear().times(0.8),
                2.5f,
                window(at(-26, 100, -60), at(26, 150, 70)));
        dressing.patch(SculptDetail.COARSE, helmet, uniform.mark(), 3, window(at(-130, 54, 30), at(130, 80, 150)));
        for (BodySide side : BodySide.BOTH) {
            List<DistanceFunction> rail = window(
                    at(Math.min(side.sign * 60, side.sign * 130), 31, -62),
                    at(Math.max(side.sign * 60, side.sign * 130), 51, 66));
            dressing.patch(SculptDetail.MEDIUM, helmet, OutfitMesh.PLASTIC, 8, rail);
        }
        dressing.patch(SculptDetail.COARSE, helmet, OutfitMesh.PLASTIC, 6, window(at(-26, 54, -140), at(26, 100, -50)));
        dressing.box(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, at(0, 82, -112), at(26, 36, 26));
        if (dressing.shows(SculptDetail.MEDIUM)) {
            dressing.at(0, -8, 120, 180, () -> dressing.pouch(uniform.gear(), 92, 58, 26, false));
        }
    }

    private void goggles(OutfitMesh dressing) {
        SculptPaint frame = dressing.shows(SculptDetail.MEDIUM)
                ? dressing.uniform().gear().times(0.6).as(Material.POLYMER)
                : LENS;
        goggles.hull(dressing.detail()).outside(skull).draw(frame.on(dressing.mesh()));
        DistanceFunction glass =
                pillow(at(0, 5, -100), 150, 45, 110, 17).without(limb(at(0, -28, -80), 21, at(0, -30, -120), 24), 12);
        dressing.patch(SculptDetail.MEDIUM, goggles, LENS, 1, List.of(glass));
    }

    private void headset(OutfitMesh dressing) {
        for (BodySide side : BodySide.BOTH) {
            dressing.at(side.sign * 74, -58, 10, -90 * side.sign, () -> {
                dressing.pouch(dressing.uniform().gear().times(0.55).as(Material.POLYMER), 62, 80, 34, false);
                dressing.box(SculptDetail.FINE, OutfitMesh.PLASTIC, at(0, 72, -35), at(16, 64, 7));
            });
        }
        if (dressing.shows(SculptDetail.FINE)) {
            dressing.rod(
                    OutfitMesh.PLASTIC,
                    3,
                    at(-102, -36, -14),
                    at(-92, -56, -70),
                    at(-62, -68, -104),
                    at(-34, -70, -116));
            dressing.box(SculptDetail.FINE, OutfitMesh.RUBBER, at(-28, -70, -117), at(22, 14, 14));
        }
    }
}
