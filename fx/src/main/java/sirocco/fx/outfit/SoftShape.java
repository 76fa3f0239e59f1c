package sirocco.fx.outfit;

import java.util.EnumMap;
import java.util.Map;
import org.joml.Vector3fc;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.Hull;
import sirocco.fx.sculpt.SculptDetail;

/** A soft solid with its hull at each detail, made when it is first asked for. */
final class SoftShape {
    /** The two coarser details come from a grid this much wider. */
    private static final float COARSE_PITCH = 1.8f;

    final DistanceFunction field;

    private final Vector3fc min;
    private final Vector3fc max;
    private final float cell;
    private final int[] budgets;
    private final Map<SculptDetail, Hull> hulls = new EnumMap<>(SculptDetail.class);
    private final Map<SculptDetail, Hull> seen = new EnumMap<>(SculptDetail.class);
    private DistanceFunction cover = (x, y, z) -> 1;

    /** @param budgets the triangles at each detail, from far to fine; zero where the form is not used */
    SoftShape(DistanceFunction field, Vector3fc min, Vector3fc max, float cell, int... budgets) {
        this.field = field;
        this.min = min;
        this.max = max;
        this.cell = cell;
        this.budgets = budgets;
    }

    /** Leaves out, at every detail, what another solid always hides. */
    SoftShape under(DistanceFunction solid) {
        cover = solid;
        return this;
    }

    /** What is seen of it. */
    Hull hull(SculptDetail detail) {
        return seen.computeIfAbsent(detail, unused -> whole(detail).outside(cover));
    }

    private Hull whole(SculptDetail detail) {
        Hull hull = hulls.get(detail);
        if (hull == null) {
            Hull source = switch (detail) {
                case FAR -> whole(SculptDetail.COARSE);
                case COARSE -> Hull.of(field, min, max, cell * COARSE_PITCH);
                case MEDIUM -> whole(SculptDetail.FINE);
                case FINE -> Hull.of(field, min, max, cell);
            };
            hull = source.reduced(budgets[detail.ordinal()]);
            hulls.put(detail, hull);
        }
        return hull;
    }
}
