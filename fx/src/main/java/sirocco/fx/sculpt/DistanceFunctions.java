package sirocco.fx.sculpt;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The simple solids that everything soft is blended from. */
public final class DistanceFunctions {
    private DistanceFunctions() {}

    public static Vector3f at(float x, float y, float z) {
        return new Vector3f(x, y, z);
    }

    public static DistanceFunction ball(Vector3fc centre, float radius) {
        return (x, y, z) -> length(x - centre.x(), y - centre.y(), z - centre.z()) - radius;
    }

    /** A capsule that tapers from one radius to the other. */
    public static DistanceFunction limb(Vector3fc from, float fromRadius, Vector3fc to, float toRadius) {
        Vector3f start = new Vector3f(from);
        Vector3f axis = new Vector3f(to).sub(from);
        float perSquare = 1 / axis.lengthSquared();
        return (x, y, z) -> {
            float dx = x - start.x;
            float dy = y - start.y;
            float dz = z - start.z;
            float along = (dx * axis.x + dy * axis.y + dz * axis.z) * perSquare;
            float t = along < 0 ? 0 : along > 1 ? 1 : along;
            return length(dx - axis.x * t, dy - axis.y * t, dz - axis.z * t) - fromRadius - (toRadius - fromRadius) * t;
        };
    }

    /** An ellipsoid with three radii. */
    public static DistanceFunction egg(Vector3fc centre, float radiusX, float radiusY, float radiusZ) {
        Vector3f middle = new Vector3f(centre);
        return (x, y, z) -> {
            float u = (x - middle.x) / radiusX;
            float v = (y - middle.y) / radiusY;
            float w = (z - middle.z) / radiusZ;
            float scaled = length(u, v, w) + 1e-6f;
            return scaled * (scaled - 1) / (length(u / radiusX, v / radiusY, w / radiusZ) + 1e-8f);
        };
    }

    /** A box of the given full size, with rounded edges. */
    public static DistanceFunction pillow(Vector3fc centre, float width, float height, float depth, float rounding) {
        Vector3f middle = new Vector3f(centre);
        return (x, y, z) -> {
            float u = Math.abs(x - middle.x) - width / 2 + rounding;
            float v = Math.abs(y - middle.y) - height / 2 + rounding;
            float w = Math.abs(z - middle.z) - depth / 2 + rounding;
            float outside = length(u > 0 ? u : 0, v > 0 ? v : 0, w > 0 ? w : 0);
            return (outside > 0 ? outside : Math.max(u, Math.max(v, w))) - rounding;
        };
    }

    /** A level oval ring about the origin. */
    public static DistanceFunction ring(float radiusX, float radiusZ, float thickness) {
        float mean = (radiusX + radiusZ) / 2;
        return (x, y, z) -> length((length(x / radiusX, 0, z / radiusZ) - 1) * mean, y, 0) - thickness;
    }

    /** Everything behind a plane through a point. */
    public static DistanceFunction behind(Vector3fc point, Vector3fc outward) {
        Vector3f normal = new Vector3f(outward).normalize();
        float offset = normal.dot(point);
        return (x, y, z) -> x * normal.x + y * normal.y + z * normal.z - offset;
    }

    /** The six sides of a box, from its least corner to its greatest, for cutting out a panel. */
    public static List<DistanceFunction> window(Vector3fc min, Vector3fc max) {
        return List.of(
                behind(min, at(0, -1, 0)),
                behind(max, at(0, 1, 0)),
                behind(min, at(-1, 0, 0)),
                behind(max, at(1, 0, 0)),
                behind(min, at(0, 0, -1)),
                behind(max, at(0, 0, 1)));
    }

    /** The two sides of a level band. */
    public static List<DistanceFunction> band(float bottom, float top) {
        return List.of((x, y, z) -> bottom - y, (x, y, z) -> y - top);
    }

    private static float length(float x, float y, float z) {
        return (float) Math.sqrt(x * x + y * y + z * z);
    }
}
