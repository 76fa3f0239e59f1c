package sirocco.core.level;

import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** An axis-aligned box in Q16.16 metres. */
public record Bounds(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    public boolean contains(int x, int y, int z) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY && z >= minZ && z <= maxZ;
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    public Vec middle(Vec into) {
        return into.set((minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2);
    }

    /** The point of the box that is nearest to another. */
    public Vec nearest(Vec to, Vec into) {
        return into.set(Fixed.clamp(to.x, minX, maxX), Fixed.clamp(to.y, minY, maxY), Fixed.clamp(to.z, minZ, maxZ));
    }

    /** Whether they share some volume, and not only a face. */
    public boolean overlaps(Bounds other) {
        return minX < other.maxX
                && maxX > other.minX
                && minY < other.maxY
                && maxY > other.minY
                && minZ < other.maxZ
                && maxZ > other.minZ;
    }
}
