package sirocco.render.shadow;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.render.geometry.DrawFilter;
import sirocco.render.gl.UniformBlock;

/** A square that the sun looks through, and the things that fall inside it. */
final class Cascade implements DrawFilter {
    /** A thing that would cover fewer texels than this across is left out. */
    private static final float LEAST_TEXELS = 1.5f;

    /** From the world to metres across, up and away from the sun. */
    private final Matrix4fc toSun;

    private final int texels;
    private final float depth;
    private final Vector3f centre = new Vector3f();
    private final Vector3f eye = new Vector3f();
    private final Vector3f wanted = new Vector3f();
    private final Matrix4f toClip = new Matrix4f();
    private float radius;
    private float leastDistance;
    private float mostDistance = Float.POSITIVE_INFINITY;

    Cascade(Matrix4fc toSun, int texels, float radius, float depth) {
        this.toSun = toSun;
        this.texels = texels;
        this.radius = radius;
        this.depth = depth;
    }

    /** Keeps the distances that choose levels of detail between two limits. */
    Cascade detailed(float least, float most) {
        leastDistance = least;
        mostDistance = most;
        return this;
    }

    float radius() {
        return radius;
    }

    /** Centres it on a point of the world, to the nearest texel so that the edges of shadows do not crawl. */
    void moveTo(Vector3fc point, Vector3fc newEye) {
        float texel = 2 * radius / texels;
        toSun.transformPosition(point, centre);
        centre.set(Math.round(centre.x / texel) * texel, Math.round(centre.y / texel) * texel, 0);
        eye.set(newEye);
    }

    /** Also centres its range of depth there. */
    void encloseAt(Vector3fc point) {
        toSun.transformPosition(point, centre);
    }

    void copy(Cascade other) {
        centre.set(other.centre);
        eye.set(other.eye);
        radius = other.radius;
    }

    /** How far a point of the world is from its centre as the sun sees it, in radii. */
    float drift(Vector3fc point) {
        toSun.transformPosition(point, wanted);
        return Math.max(Math.abs(wanted.x - centre.x), Math.abs(wanted.y - centre.y)) / radius;
    }

    Matrix4fc toClip() {
        return toClip.scaling(1 / radius, 1 / radius, 2 / depth)
                .translate(-centre.x, -centre.y, -centre.z)
                .mul(toSun);
    }

    void describe(UniformBlock block) {
        block.put(centre, 2 * radius);
    }

    @Override
    public boolean admits(float x, float y, float z, float halfX, float halfY, float halfZ) {
        float across = toSun.m00() * x + toSun.m10() * y + toSun.m20() * z + toSun.m30() - centre.x;
        float up = toSun.m01() * x + toSun.m11() * y + toSun.m21() * z + toSun.m31() - centre.y;
        float halfAcross =
                Math.abs(toSun.m00()) * halfX + Math.abs(toSun.m10()) * halfY + Math.abs(toSun.m20()) * halfZ;
        float halfUp = Math.abs(toSun.m01()) * halfX + Math.abs(toSun.m11()) * halfY + Math.abs(toSun.m21()) * halfZ;
        return Math.abs(across) < radius + halfAcross
                && Math.abs(up) < radius + halfUp
                && (halfAcross + halfUp) * texels > 2 * radius * LEAST_TEXELS;
    }

    @Override
    public float distance(float x, float y, float z, float halfX, float halfY, float halfZ) {
        float distance = DrawFilter.gap(eye, x, y, z, halfX, halfY, halfZ);
        return distance < leastDistance ? leastDistance : distance > mostDistance ? mostDistance : distance;
    }
}
