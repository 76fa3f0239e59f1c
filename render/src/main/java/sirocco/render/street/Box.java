package sirocco.render.street;

import org.joml.Matrix4fc;
import org.joml.Vector3f;
import sirocco.core.level.Bounds;
import sirocco.core.mesh.Mesh;
import sirocco.core.view.Units;

/** An axis-aligned box in metres. */
public record Box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    public static Box of(Bounds bounds) {
        return new Box(
                Units.real(bounds.minX()),
                Units.real(bounds.minY()),
                Units.real(bounds.minZ()),
                Units.real(bounds.maxX()),
                Units.real(bounds.maxY()),
                Units.real(bounds.maxZ()));
    }

    /** From any two opposite corners. */
    public static Box between(float x0, float y0, float z0, float x1, float y1, float z1) {
        return new Box(
                Math.min(x0, x1),
                Math.min(y0, y1),
                Math.min(z0, z1),
                Math.max(x0, x1),
                Math.max(y0, y1),
                Math.max(z0, z1));
    }

    /** The box that holds a mesh, however the wind moves it. */
    public static Box around(Mesh mesh) {
        Vector3f low = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f high = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        float[] vertices = mesh.vertices();
        float sway = 0;
        for (int at = 0; at < vertices.length; at += Mesh.STRIDE) {
            point.set(vertices[at], vertices[at + 1], vertices[at + 2]);
            low.min(point);
            high.max(point);
            sway = Math.max(sway, vertices[at + Mesh.SWAY]);
        }
        return new Box(low.x, low.y, low.z, high.x, high.y, high.z).grown(sway);
    }

    public Vector3f middle() {
        return new Vector3f(minX + maxX, minY + maxY, minZ + maxZ).mul(0.5f);
    }

    public Vector3f size() {
        return new Vector3f(maxX - minX, maxY - minY, maxZ - minZ);
    }

    public Box grown(float margin) {
        return new Box(minX - margin, minY - margin, minZ - margin, maxX + margin, maxY + margin, maxZ + margin);
    }

    public Box union(Box other) {
        return new Box(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    public Box movedBy(Matrix4fc transform) {
        Vector3f low = new Vector3f();
        Vector3f high = new Vector3f();
        transform.transformAab(minX, minY, minZ, maxX, maxY, maxZ, low, high);
        return new Box(low.x, low.y, low.z, high.x, high.y, high.z);
    }

    public boolean contains(float x, float y, float z) {
        return x >= minX && x <= maxX && z >= minZ && z <= maxZ && y >= minY && y <= maxY;
    }

    /** Whether a point lies in it, over it or under it. */
    public boolean covers(float x, float z) {
        return x >= minX && x <= maxX && z >= minZ && z <= maxZ;
    }

    public boolean overlapsFromAbove(Box other) {
        return minX < other.maxX && maxX > other.minX && minZ < other.maxZ && maxZ > other.minZ;
    }

    public boolean overlaps(Box other) {
        return minX < other.maxX
                && maxX > other.minX
                && minY < other.maxY
                && maxY > other.minY
                && minZ < other.maxZ
                && maxZ > other.minZ;
    }

    /** The distance from a point to the nearest point of the box, which is zero inside it. */
    public float distance(float x, float y, float z) {
        float dx = Math.max(0, Math.max(minX - x, x - maxX));
        float dy = Math.max(0, Math.max(minY - y, y - maxY));
        float dz = Math.max(0, Math.max(minZ - z, z - maxZ));
        return (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
}
