package sirocco.render.street;

import sirocco.core.level.Bounds;
import sirocco.core.view.Units;

/** An axis-aligned box in metres. */
public record Box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    static Box of(Bounds bounds) {
        return new Box(
                Units.real(bounds.minX()),
                Units.real(bounds.minY()),
                Units.real(bounds.minZ()),
                Units.real(bounds.maxX()),
                Units.real(bounds.maxY()),
                Units.real(bounds.maxZ()));
    }

    /** The distance from a point to the nearest point of the box, which is zero inside it. */
    public float distance(float x, float y, float z) {
        float dx = Math.max(0, Math.max(minX - x, x - maxX));
        float dy = Math.max(0, Math.max(minY - y, y - maxY));
        float dz = Math.max(0, Math.max(minZ - z, z - maxZ));
        return (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
}
