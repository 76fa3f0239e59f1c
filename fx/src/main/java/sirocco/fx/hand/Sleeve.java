package sirocco.fx.hand;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Surfaces;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.Outline;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** The right sleeve of the arm in view, in millimetres: a buttoned cuff, cloth bunched above it, and a loose elbow. */
public final class Sleeve {
    private static final float CUFF = 34;
    private static final float CUFF_TOP = 74;
    private static final float ELBOW = Arm.LENGTHS.lower() / Transform.MILLIMETRE;
    private static final float END = ELBOW + 260;

    /** A forearm is this much deeper than it is wide at the wrist, and round by the elbow. */
    private static final float WRIST_FLATNESS = 0.82f;

    private static final String CUFF_PROFILE =
            "27,6 33,0.6 35,0 36.6,1.5 37,4 36.2,6 37.2,9 38.2,32 37.6,34 38.8,37 38,40 33,42";

    private final Folds folds = new Folds(23)
            .bunch(CUFF_TOP + 6, 140, 10, 6, 5, 14)
            .bunch(135, 235, 9, 9, 5.5f, 28)
            .bunch(225, 340, 9, 11, 7, 24)
            .bunch(340, END, 5, 14, 6, 50);
    private final SculptDetail detail;

    public Sleeve(SculptDetail detail) {
        this.detail = detail;
    }

    /** The sleeve skinned to an {@link Arm}, in millimetres. */
    public Mesh mesh(SculptPaint cloth) {
        MeshBuilder mesh = new MeshBuilder();
        int sides = detail.pick(6, 9, 20, 36);
        Surfaces.patch(cloth.on(mesh), sides, detail.pick(3, 9, 34, 64), (u, v) -> {
            // Rows crowd toward the wrist, which is the part that is seen.
            float z = Ease.mix(CUFF_TOP - 4, END, v * (0.4f + 0.6f * v * v * v * v));
            return round(u, z, radius(z) + fold(round(u, z, 1)));
        });
        shadeFolds(mesh);
        cuff(cloth.times(0.9).on(mesh), sides);
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            float upper = Ease.smooth(ELBOW - 55, ELBOW + 55, mesh.get(vertex, Mesh.POSITION + 2));
            Vertices.share(mesh, vertex, Arm.FOREARM, Arm.UPPER, upper);
        }
        Vertices.refineGrain(mesh, 1.4f);
        return mesh.build();
    }

    /** A stiff band with a rolled hem at each end, and the tab that closes it. */
    private void cuff(MeshBuilder mesh, int sides) {
        mesh.push().move(0, 0, CUFF).scale(1, WRIST_FLATNESS, 1).turnX(Ease.PI / 2);
        if (detail.atLeast(SculptDetail.MEDIUM)) {
            Surfaces.lathe(mesh, sides, Outline.of(CUFF_PROFILE).pairs());
        } else {
            Surfaces.lathe(mesh, sides, 24, 0, 37, 0, 39, CUFF_TOP - CUFF);
        }
        mesh.pop();
        if (detail.atLeast(SculptDetail.MEDIUM)) {
            Surfaces.patch(mesh, 12, 6, (u, v) -> {
                float lift =
                        4.5f * Ease.smooth(0, 0.08f, Math.min(u, 1 - u)) * Ease.smooth(0, 0.17f, Math.min(v, 1 - v));
                return round(0.52f + 0.3f * u, Ease.mix(CUFF + 8, CUFF_TOP - 7, v), 36.5f + lift);
            });
        }
    }

    private void shadeFolds(MeshBuilder mesh) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            float height = fold(Vertices.read(mesh, vertex, Mesh.POSITION));
            Vertices.tint(mesh, vertex, Ease.clamp(0.92f + height * (height < 0 ? 0.17f : 0.035f), 0.5f, 1.15f));
        }
    }

    private float fold(Vector3fc at) {
        return folds.at(at.x(), at.z(), at.y()) * Ease.smooth(CUFF_TOP - 4, CUFF_TOP + 12, at.z());
    }

    private static float radius(float z) {
        return 35
                + 8 * Ease.smooth(CUFF_TOP - 4, CUFF_TOP + 22, z)
                + 10 * Ease.smooth(90, 230, z)
                + 6 * Ease.smooth(ELBOW, END, z);
    }

    /** A point on the sleeve, a share of the way round from the seam, which runs down the little finger's side. */
    private static Vector3f round(float share, float z, float radius) {
        float flatness = Ease.mix(WRIST_FLATNESS, 1, Ease.smooth(CUFF_TOP, ELBOW, z));
        return new Vector3f(radius * Ease.cos(share * Ease.TURN), radius * flatness * Ease.sin(share * Ease.TURN), z);
    }
}
