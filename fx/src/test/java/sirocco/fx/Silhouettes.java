package sirocco.fx;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.HitShapes;
import sirocco.core.view.Units;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.DistanceFunctions;

/** A drawn body and its hit shapes as a shooter sees them, from the front and from the side, on a grid of 2 cm. */
final class Silhouettes {
    private static final float CELL = 0.02f;
    private static final int CELLS = 170;

    private int drawn;
    private int hit;
    private int both;

    Silhouettes(List<Vector3f> points, int[] triangles, HitShapes shapes, Vector3fc feet) {
        for (int axis : new int[] {0, 2}) {
            Function<Vector3f, Vector3f> flatten = point -> new Vector3f(
                    (point.get(axis) - feet.get(axis)) / CELL + CELLS / 2f, (point.y - feet.y()) / CELL + 5, 0);
            BitSet body = fill(points.stream().map(flatten).toList(), triangles);
            BitSet target = new BitSet();
            for (HitShapes.Bone bone : shapes.bones()) {
                Vector3f from = flatten.apply(Units.real(shapes.joint(bone.from()), new Vector3f()));
                Vector3f to = flatten.apply(Units.real(shapes.joint(bone.to()), new Vector3f()));
                fill(target, from, to, Units.real(bone.radius()) / CELL);
            }
            drawn += body.cardinality();
            hit += target.cardinality();
            body.and(target);
            both += body.cardinality();
        }
    }

    float drawnShareThatIsHit() {
        return (float) both / drawn;
    }

    float hitShareThatIsDrawn() {
        return (float) both / hit;
    }

    private static BitSet fill(List<Vector3f> points, int[] triangles) {
        BitSet cells = new BitSet();
        for (int i = 0; i < triangles.length; i += 3) {
            Vector3f a = points.get(triangles[i]);
            Vector3f b = points.get(triangles[i + 1]);
            Vector3f c = points.get(triangles[i + 2]);
            Vector3f min = new Vector3f(a).min(b).min(c);
            Vector3f max = new Vector3f(a).max(b).max(c);
            for (int y = (int) min.y; y <= max.y; y++) {
                for (int x = (int) min.x; x <= max.x; x++) {
                    if (Intersectionf.testPointTriangle(x, y, a.x, a.y, b.x, b.y, c.x, c.y)
                            && x >= min.x
                            && y >= min.y) {
                        cells.set(y * CELLS + x);
                    }
                }
            }
        }
        return cells;
    }

    private static void fill(BitSet cells, Vector3f from, Vector3f to, float radius) {
        DistanceFunction capsule = DistanceFunctions.limb(from, radius, to.add(1e-3f, 0, 0), radius);
        for (int cell = 0; cell < CELLS * CELLS; cell++) {
            int row = cell / CELLS;
            if (capsule.at(cell % CELLS, row, 0) < 0) {
                cells.set(cell);
            }
        }
    }
}
