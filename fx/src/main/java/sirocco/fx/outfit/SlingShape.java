package sirocco.fx.outfit;

import static sirocco.fx.sculpt.DistanceFunctions.at;

import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;

/**
 * The free length of the gun's sling. It is drawn as rings about the origin, weighted as a quadratic Bézier curve is
 * among three bones that follow the {@link Bone}s: its end on the body, its sag, and its end on the gun.
 */
public final class SlingShape {
    public static final int BONES = 3;

    private static final float WIDTH = 26;
    private static final float THICKNESS = 5;
    private static final int SIDES = 4;

    private SlingShape() {}

    static void draw(OutfitMesh dressing) {
        MeshBuilder mesh = dressing.uniform().gear().times(0.7).on(dressing.mesh());
        int lengths = dressing.detail().pick(0, 0, 6, 12);
        int first = mesh.vertexCount();
        for (int ring = 0; ring <= lengths && lengths > 0; ring++) {
            float t = (float) ring / lengths;
            float[] weights = {(1 - t) * (1 - t), 2 * t * (1 - t), t * t};
            for (int side = 0; side < SIDES; side++) {
                float x = side == 0 || side == 3 ? 1 : -1;
                float y = side < 2 ? 1 : -1;
                int vertex = mesh.vertex(
                        at(x * WIDTH / 2, y * THICKNESS / 2, 0), at(0.3f * x, y, 0), x * WIDTH / 2, 700 * t);
                for (int bone = 0; bone < BONES; bone++) {
                    mesh.set(vertex, Mesh.BONES + bone, Bone.ALL.size() + bone);
                    mesh.set(vertex, Mesh.WEIGHTS + bone, weights[bone]);
                }
            }
        }
        for (int ring = first; ring < first + SIDES * lengths; ring += SIDES) {
            for (int side = 0; side < SIDES; side++) {
                int next = ring + (side + 1) % SIDES;
                mesh.quad(next, ring + side, ring + side + SIDES, next + SIDES);
            }
        }
    }
}
