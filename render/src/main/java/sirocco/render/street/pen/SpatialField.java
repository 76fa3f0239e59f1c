package sirocco.render.street.pen;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import sirocco.core.noise.Noise;

/** A number for every point of space: how worn, dirty, pale or loose a surface is there. */
@FunctionalInterface
public interface SpatialField {
    SpatialField NONE = (x, y, z) -> 0;

    float at(float x, float y, float z);

    /** Blotches about {@code size} metres across that swing between two values. */
    static SpatialField blotches(float size, float least, float most, int seed) {
        return (x, y, z) -> ShapeCurves.mix(
                least, most, ShapeCurves.ramp(-0.3f, 0.35f, Noise.at(x / size, y / size, z / size, seed)));
    }

    /** The same field, asked in the coordinates that {@code frame} leads to. */
    default SpatialField placedBy(Matrix4fc frame) {
        Matrix4f back = frame.invertAffine(new Matrix4f());
        return (x, y, z) -> at(
                back.m00() * x + back.m10() * y + back.m20() * z + back.m30(),
                back.m01() * x + back.m11() * y + back.m21() * z + back.m31(),
                back.m02() * x + back.m12() * y + back.m22() * z + back.m32());
    }
}
