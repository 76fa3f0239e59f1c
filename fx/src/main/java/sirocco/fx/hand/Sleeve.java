package sirocco.fx.hand;

import org.joml.Vector3f;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.fx.hand.SewnSurface.Area;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** The right sleeve of the arm in view, in millimetres: a cuff with a tab, cloth bunched above it, and a loose elbow. */
public final class Sleeve {
    private static final float CUFF = 38;
    private static final float CUFF_TOP = 76;
    private static final float ELBOW = Arm.LENGTHS.lower() / Transform.MILLIMETRE;
    private static final float END = ELBOW + 260;

    /** A place on it is counted round from the seam on the little finger's side. The other seam is so far round. */
    private static final float GIRTH = 260;

    private static final float SEAM = 150;

    /** A forearm is this much deeper than it is wide at the wrist, and round by the elbow. */
    private static final float WRIST_FLATNESS = 0.82f;

    /** The length of cloth that is turned in at the cuff's edge. */
    private static final float HEM = 6;

    private final Folds folds = new Folds(23)
            .bunch(CUFF_TOP + 6, 140, 9, 5.8f, 4.6f, 17)
            .bunch(125, 235, 10, 8, 5.5f, 36)
            .bunch(225, 340, 9, 10, 7, 24)
            .bunch(340, END, 5, 14, 6, 50);
    private final SculptDetail detail;

    public Sleeve(SculptDetail detail) {
        this.detail = detail;
    }

    /** The sleeve skinned to an {@link Arm}, in millimetres. */
    public Mesh mesh(SculptPaint paint) {
        MeshBuilder mesh = new MeshBuilder();
        SewnSurface cloth = new SewnSurface(paint.on(mesh), this::point, this::fold);
        int columns = detail.pick(3, 4, 11, 26);
        for (Area half : new Area[] {new Area(0, SEAM, CUFF_TOP, ELBOW), new Area(SEAM, GIRTH, CUFF_TOP, ELBOW)}) {
            cloth.panel(half, columns, detail.pick(2, 5, 24, 66));
            cloth.panel(new Area(half.left(), half.right(), ELBOW, END), columns, detail.pick(1, 2, 6, 10));
        }
        paint.times(0.85).on(mesh);
        cloth.panel(new Area(0, GIRTH, CUFF - HEM, CUFF), 2 * columns, detail.pick(1, 1, 2, 3));
        cloth.panel(new Area(0, GIRTH, CUFF, CUFF_TOP), 2 * columns, detail.pick(1, 1, 4, 12));
        if (detail.atLeast(SculptDetail.MEDIUM)) {
            cloth.pad(new Area(128, 206, CUFF + 7, CUFF_TOP - 6), 2.6f, 0, 16, 7);
        }
        if (detail.atLeast(SculptDetail.FINE)) {
            GlovePaints.THREAD.times(0.9).on(mesh);
            cloth.hem(new Area(133, 201, CUFF + 11, CUFF_TOP - 10), 2.9f);
            for (float along : new float[] {CUFF + 3.5f, CUFF_TOP - 3}) {
                cloth.stitches(0, along, GIRTH, along, 0.25f);
            }
            for (float round : new float[] {3, 8, SEAM + 3, SEAM + 8}) {
                cloth.stitches(round, CUFF_TOP + 3, round, ELBOW, 0.4f);
            }
        }
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            float upper = Ease.smooth(ELBOW - 55, ELBOW + 55, mesh.get(vertex, Mesh.POSITION + 2));
            Vertices.share(mesh, vertex, Arm.FOREARM, Arm.UPPER, upper);
        }
        Vertices.refineGrain(mesh, 1.7f);
        return mesh.build();
    }

    /** Large folds, sharp creases between them, and the puckers that each seam draws. */
    private float fold(float round, float along) {
        float x = Ease.cos(Ease.TURN * round / GIRTH);
        float y = Ease.sin(Ease.TURN * round / GIRTH);
        float loose = Ease.smooth(CUFF_TOP - 2, CUFF_TOP + 14, along);
        float height = folds.at(x, along, y) * loose;
        if (detail.atLeast(SculptDetail.FINE)) {
            float crumple = Noise.at(1.5f * x + 5, 1.5f * y + 5, along / 19 + 1.3f * x, 3);
            float puckers = Noise.at(9 * x + 11, 9 * y + 11, along / 40, 4);
            height += Ease.mix(1.3f, 2.4f, loose) * (0.3f - Math.abs(crumple));
            height += 1.5f * puckers * Ease.smooth(24, 0, Math.abs(along - CUFF_TOP - 6));
            height += 0.6f * Ease.sin(along * 0.6f + 4 * crumple) * Ease.smooth(16, 0, Math.abs(round - SEAM - 4));
        }
        return height;
    }

    private Vector3f point(float round, float along, float lift) {
        float turnedIn = Ease.ramp(CUFF, CUFF - HEM, along);
        // A sleeve of few sides is wider, or the glove would show through its flats.
        float radius = (detail.atLeast(SculptDetail.MEDIUM) ? 34 : 36.5f)
                + 7.5f * Ease.smooth(CUFF_TOP - 2, CUFF_TOP + 24, along)
                + 9 * Ease.smooth(90, 230, along)
                + 6 * Ease.smooth(ELBOW, END, along)
                - 9 * turnedIn * turnedIn
                + lift;
        float flatness = Ease.mix(WRIST_FLATNESS, 1, Ease.smooth(CUFF_TOP, ELBOW, along));
        float angle = Ease.TURN * round / GIRTH;
        return new Vector3f(radius * Ease.cos(angle), radius * flatness * Ease.sin(angle), along);
    }
}
