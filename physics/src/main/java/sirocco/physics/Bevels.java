package sirocco.physics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Plane;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/**
 * Extra planes that touch a brush at its edges. They cut nothing from the brush, but when every plane is pushed out by
 * a capsule they round the corners, to within 2 % of the radius at upright edges.
 *
 * <p>No bevel faces upward. That gives the capsule a flat sole, so that it stands on a stair or a ledge squarely
 * instead of rolling off it.
 */
final class Bevels {
    private static final int AROUND = 16;
    private static final int UNDER = 4;

    /** A corner may lie this far outside a plane, for the rounding of the three that meet in it. */
    private static final int TOLERANCE = Fixed.millimetres(2);

    /** Three planes nearer to parallel than this have no corner worth the name. */
    private static final long LEAST_DETERMINANT = 64;

    private static final List<Plane> DIRECTIONS = directions();

    private Bevels() {}

    static List<Plane> of(Brush brush, List<Plane> faces) {
        List<Vec> corners = brush.cuts().isEmpty() ? cornersOf(brush.bounds()) : cornersOf(faces);
        List<Plane> bevels = new ArrayList<>();
        Vec normal = new Vec();
        for (Plane direction : corners.isEmpty() ? List.<Plane>of() : DIRECTIONS) {
            normal.set(direction.nx(), direction.ny(), direction.nz());
            long farthest = Long.MIN_VALUE;
            for (Vec corner : corners) {
                farthest = Math.max(farthest, corner.dot(normal));
            }
            bevels.add(new Plane(normal.x, normal.y, normal.z, Fixed.narrow(farthest) + 1));
        }
        return bevels;
    }

    private static List<Plane> directions() {
        List<Vec> normals = new ArrayList<>();
        for (int yaw = 0; yaw < Angle.TURN; yaw += Angle.TURN / AROUND) {
            if (yaw % Angle.QUARTER != 0) {
                normals.add(new Vec().look(yaw, 0));
            }
        }
        for (int yaw = 0; yaw < Angle.TURN; yaw += Angle.TURN / UNDER) {
            normals.add(new Vec().look(yaw, -Angle.QUARTER / 2));
        }
        return normals.stream().map(n -> new Plane(n.x, n.y, n.z, 0)).toList();
    }

    private static List<Vec> cornersOf(Bounds box) {
        List<Vec> corners = new ArrayList<>();
        for (int bits = 0; bits < 8; bits++) {
            corners.add(new Vec()
                    .set(
                            (bits & 1) == 0 ? box.minX() : box.maxX(),
                            (bits & 2) == 0 ? box.minY() : box.maxY(),
                            (bits & 4) == 0 ? box.minZ() : box.maxZ()));
        }
        return corners;
    }

    private static List<Vec> cornersOf(List<Plane> faces) {
        List<Vec> corners = new ArrayList<>();
        for (int a = 0; a < faces.size(); a++) {
            for (int b = a + 1; b < faces.size(); b++) {
                for (int c = b + 1; c < faces.size(); c++) {
                    Vec corner = meeting(faces.get(a), faces.get(b), faces.get(c));
                    if (corner != null && behindAll(faces, corner)) {
                        corners.add(corner);
                    }
                }
            }
        }
        return corners;
    }

    /** Cramer's rule, with the cross products kept unshifted. */
    private static @Nullable Vec meeting(Plane a, Plane b, Plane c) {
        long[] bc = cross(b, c);
        long determinant = (a.nx() * bc[0] + a.ny() * bc[1] + a.nz() * bc[2]) / Fixed.ONE;
        if (Math.abs(determinant) < LEAST_DETERMINANT * Fixed.ONE) {
            return null;
        }
        long[] ca = cross(c, a);
        long[] ab = cross(a, b);
        int[] point = new int[3];
        for (int axis = 0; axis < point.length; axis++) {
            long place = (a.distance() * bc[axis] + b.distance() * ca[axis] + c.distance() * ab[axis]) / determinant;
            if (place != (int) place) {
                return null;
            }
            point[axis] = (int) place;
        }
        return new Vec().set(point[0], point[1], point[2]);
    }

    private static long[] cross(Plane a, Plane b) {
        return new long[] {
            (long) a.ny() * b.nz() - (long) a.nz() * b.ny(),
            (long) a.nz() * b.nx() - (long) a.nx() * b.nz(),
            (long) a.nx() * b.ny() - (long) a.ny() * b.nx()
        };
    }

    private static boolean behindAll(List<Plane> faces, Vec point) {
        for (Plane face : faces) {
            long height = (long) face.nx() * point.x + (long) face.ny() * point.y + (long) face.nz() * point.z;
            if (height / Fixed.ONE > face.distance() + TOLERANCE) {
                return false;
            }
        }
        return true;
    }
}
