package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.band;
import static sirocco.fx.sculpt.DistanceFunctions.behind;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;
import static sirocco.fx.sculpt.DistanceFunctions.window;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.Clay;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** A right leg that hangs from its hip: baggy trousers with a cargo pocket and a knee pad, bloused over a laced boot. */
final class LegShape {
    private static final float KNEE = Bone.RIGHT_SHIN.y - Bone.RIGHT_THIGH.y;
    private static final float ANKLE = Bone.RIGHT_FOOT.y - Bone.RIGHT_THIGH.y;
    private static final float SOLE = ANKLE - Bone.ANKLE_HEIGHT;
    private static final float JOINT_SOFTNESS = 34;

    private final Clay leg = new Clay()
            .add(Bone.HIPS.ordinal(), 0, egg(at(-24, 0, 24), 92, 112, 104))
            .add(Bone.RIGHT_THIGH.ordinal(), 24, limb(at(-10, -64, -2), 101, at(0, KNEE, -4), 73))
            .add(Bone.RIGHT_THIGH.ordinal(), 9, pillow(at(72, -250, 0), 52, 170, 128, 18))
            .add(Bone.RIGHT_SHIN.ordinal(), 6, limb(at(0, KNEE, -2), 70, at(0, KNEE - 130, 10), 74))
            .add(Bone.RIGHT_SHIN.ordinal(), 6, limb(at(0, KNEE - 130, 10), 72, at(0, ANKLE + 135, 4), 63));

    private final SoftShape trousers = new SoftShape(
            leg.raised(new Folds(9)
                    .bunch(-170, -40, 7, 14, 8, 46)
                    .bunch(KNEE + 60, -180, 6, 16, 8, 70)
                    .bunch(KNEE - 80, KNEE + 70, 9, 12, 7, 30)
                    .bunch(ANKLE + 90, KNEE - 110, 11, 13, 8, 36)),
            at(-130, ANKLE + 55, -125),
            at(125, 130, 145),
            10,
            0,
            170,
            480,
            1600);

    private final SoftShape pad = new SoftShape(
            pillow(at(0, KNEE - 16, -44), 112, 150, 100, 44).within(behind(at(0, 0, -36), at(0, 0, 1)), 8),
            at(-65, KNEE - 100, -100),
            at(65, KNEE + 76, -30),
            8,
            8,
            24,
            70,
            220);

    private final SoftShape boot = new SoftShape(
            limb(at(0, ANKLE + 130, 6), 48, at(0, ANKLE, 10), 44)
                    .blend(egg(at(0, ANKLE - 52, 26), 42, 56, 50), 16)
                    .blend(limb(at(0, ANKLE - 14, -14), 42, at(-3, ANKLE - 54, -112), 39), 18)
                    .blend(pillow(at(-2, ANKLE - 70, -124), 102, 70, 164, 34), 14)
                    .raised(new Folds(4).bunch(ANKLE - 5, ANKLE + 60, 6, 6, 3, 9))
                    .within(behind(at(0, SOLE, 0), at(0, -1, 0)), 5),
            at(-65, SOLE - 8, -222),
            at(65, ANKLE + 150, 88),
            7.5f,
            20,
            64,
            150,
            520);

    void draw(OutfitMesh dressing, boolean holstered) {
        MeshBuilder mesh = dressing.mesh();
        Uniform uniform = dressing.uniform();
        if (dressing.shows(SculptDetail.COARSE)) {
            trousers.hull(dressing.detail()).draw(uniform.cloth().on(mesh));
        } else {
            dressing.tube(uniform.cloth(), 5, "62,-810 82,-520 84,-400 112,-60 70,90");
        }
        dressing.patch(
                SculptDetail.MEDIUM,
                trousers,
                uniform.cloth().times(0.9),
                5.5f,
                window(at(72, -212, -62), at(130, -166, 62)));
        dressing.patch(SculptDetail.MEDIUM, trousers, uniform.gear().times(0.6), 3, band(KNEE - 72, KNEE - 46));
        if (dressing.shows(SculptDetail.COARSE)) {
            pad.hull(dressing.detail())
                    .outside(leg)
                    .draw(uniform.gear().times(0.7).as(Material.POLYMER).on(mesh));
        }
        if (holstered && dressing.shows(SculptDetail.MEDIUM)) {
            holster(dressing);
        }
        Vertices.shadeCreases(mesh, 0, trousers.field, 18);
        leg.bind(mesh, 0, JOINT_SOFTNESS);
        dust(mesh);
        boot(dressing);
    }

    private void holster(OutfitMesh dressing) {
        dressing.patch(SculptDetail.MEDIUM, trousers, OutfitMesh.PLASTIC.as(Material.WEBBING), 4, band(-150, -120));
        dressing.at(92, -200, -6, -90, () -> {
            dressing.pouch(OutfitMesh.PLASTIC, 70, 170, 40, false);
            dressing.box(SculptDetail.MEDIUM, OutfitMesh.PLASTIC, at(26, 190, -20), at(100, 44, 28));
        });
    }

    private void boot(OutfitMesh dressing) {
        MeshBuilder mesh = dressing.mesh();
        int first = mesh.vertexCount();
        SculptPaint leather = dressing.uniform().boots();
        boot.hull(dressing.detail()).outside(leg).draw(leather.on(mesh));
        dressing.patch(
                SculptDetail.COARSE,
                boot,
                OutfitMesh.RUBBER.times(1.4),
                4,
                List.of(behind(at(0, SOLE + 22, 0), at(0, 1, -0.04f))));
        dressing.patch(
                SculptDetail.FINE, boot, leather.times(0.7), 2, window(at(-70, SOLE + 20, -230), at(70, ANKLE, -152)));
        for (float y = ANKLE - 14; y < ANKLE + 80; y += 17) {
            dressing.patch(
                    SculptDetail.FINE, boot, leather.times(0.35), 3, window(at(-19, y, -140), at(19, y + 7, -20)));
        }
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            float shin = Ease.smooth(ANKLE - 10, ANKLE + 70, mesh.get(vertex, Mesh.POSITION + 1));
            Vertices.share(mesh, vertex, Bone.RIGHT_FOOT.ordinal(), Bone.RIGHT_SHIN.ordinal(), shin);
        }
        mesh.raise(first, Mesh.GRIME, 0.15f);
    }

    /** The street has dirtied the knees and the hems. */
    private static void dust(MeshBuilder mesh) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            float y = mesh.get(vertex, Mesh.POSITION + 1);
            float dirt = Math.max(Ease.smooth(KNEE - 100, ANKLE + 100, y), Ease.hump(KNEE - 120, KNEE, KNEE + 150, y));
            mesh.set(vertex, Mesh.GRIME, 0.2f * dirt);
        }
    }
}
