package sirocco.core.level;

/** An axis-aligned box in Q16.16 metres. */
public record Bounds(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    public boolean contains(int x, int y, int z) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY && z >= minZ && z <= maxZ;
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
