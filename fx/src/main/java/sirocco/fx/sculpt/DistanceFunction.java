package sirocco.fx.sculpt;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A solid, as the distance from any point to its surface: negative inside. */
@FunctionalInterface
public interface DistanceFunction {
    float at(float x, float y, float z);

    default float at(Vector3fc point) {
        return at(point.x(), point.y(), point.z());
    }

    /** Both solids, with the crease between them filled over about {@code width}. */
    default DistanceFunction blend(DistanceFunction other, float width) {
        return (x, y, z) -> least(at(x, y, z), other.at(x, y, z), width);
    }

    /** The part that is also inside the other, with its new edge rounded. */
    default DistanceFunction within(DistanceFunction other, float width) {
        return (x, y, z) -> -least(-at(x, y, z), -other.at(x, y, z), width);
    }

    default DistanceFunction without(DistanceFunction other, float width) {
        return within(other.inverse(), width);
    }

    default DistanceFunction inverse() {
        return (x, y, z) -> -at(x, y, z);
    }

    default DistanceFunction grown(float by) {
        return (x, y, z) -> at(x, y, z) - by;
    }

    /** Its surface lifted by a height that differs from place to place. */
    default DistanceFunction raised(DistanceFunction height) {
        return (x, y, z) -> at(x, y, z) - height.at(x, y, z);
    }

    /** Its right half, and the mirror image of that. */
    default DistanceFunction paired() {
        return (x, y, z) -> at(Math.abs(x), y, z);
    }

    default DistanceFunction moved(float right, float up, float back) {
        return (x, y, z) -> at(x - right, y - up, z - back);
    }

    /** Carried by a transform that keeps sizes. */
    default DistanceFunction placed(Matrix4fc transform) {
        Matrix4f m = new Matrix4f(transform).invertAffine();
        return (x, y, z) -> at(
                m.m00() * x + m.m10() * y + m.m20() * z + m.m30(),
                m.m01() * x + m.m11() * y + m.m21() * z + m.m31(),
                m.m02() * x + m.m12() * y + m.m22() * z + m.m32());
    }

    /** The outward direction, averaged over about {@code step}. */
    default Vector3f normal(Vector3fc point, float step) {
        float a = at(point.x() + step, point.y() - step, point.z() - step);
        float b = at(point.x() - step, point.y() - step, point.z() + step);
        float c = at(point.x() - step, point.y() + step, point.z() - step);
        float d = at(point.x() + step, point.y() + step, point.z() + step);
        Vector3f slope = new Vector3f(a - b - c + d, c + d - a - b, b + d - a - c);
        return slope.lengthSquared() > 0 ? slope.normalize() : slope.set(0, 1, 0);
    }

    /** The smaller of two distances, rounded off where they are within {@code width} of each other. */
    static float least(float a, float b, float width) {
        float overlap = width - Math.abs(a - b);
        float smaller = a < b ? a : b;
        return overlap <= 0 ? smaller : smaller - overlap * overlap / (4 * width);
    }
}
