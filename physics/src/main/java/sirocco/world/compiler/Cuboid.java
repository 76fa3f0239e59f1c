package sirocco.world.compiler;

import java.util.List;
import java.util.stream.Stream;
import sirocco.world.plan.Lot;

/** An axis-aligned box in centimetres, the unit of a plan. */
record Cuboid(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    /** A box that stands on the origin. */
    static Cuboid standing(int width, int height, int depth) {
        return new Cuboid(-width / 2, 0, -depth / 2, width / 2, height, depth / 2);
    }

    static Cuboid over(Lot lot, int bottom, int top) {
        return new Cuboid(lot.west(), bottom, lot.north(), lot.east(), top, lot.south());
    }

    Lot lot() {
        return new Lot(minX, maxX, minZ, maxZ);
    }

    boolean overlaps(Cuboid other) {
        return lot().overlaps(other.lot()) && minY < other.maxY && maxY > other.minY;
    }

    int width() {
        return maxX - minX;
    }

    int height() {
        return maxY - minY;
    }

    int depth() {
        return maxZ - minZ;
    }

    /** The same footprint between two heights. */
    Cuboid between(int bottom, int top) {
        return new Cuboid(minX, bottom, minZ, maxX, top, maxZ);
    }

    /** With its four sides moved inward. */
    Cuboid inset(int margin) {
        return new Cuboid(minX + margin, minY, minZ + margin, maxX - margin, maxY, maxZ - margin);
    }

    /** Boxes that fill what is left of this one once the holes are carved out. */
    List<Cuboid> without(List<Cuboid> holes) {
        List<Cuboid> left = List.of(this);
        for (Cuboid hole : holes) {
            left = left.stream().flatMap(part -> part.around(hole)).toList();
        }
        return left;
    }

    private Stream<Cuboid> around(Cuboid hole) {
        Cuboid shared = new Cuboid(
                Math.max(minX, hole.minX),
                Math.max(minY, hole.minY),
                Math.max(minZ, hole.minZ),
                Math.min(maxX, hole.maxX),
                Math.min(maxY, hole.maxY),
                Math.min(maxZ, hole.maxZ));
        if (!shared.hasVolume()) {
            return Stream.of(this);
        }
        return Stream.of(
                        new Cuboid(minX, minY, minZ, shared.minX, maxY, maxZ),
                        new Cuboid(shared.maxX, minY, minZ, maxX, maxY, maxZ),
                        new Cuboid(shared.minX, minY, minZ, shared.maxX, maxY, shared.minZ),
                        new Cuboid(shared.minX, minY, shared.maxZ, shared.maxX, maxY, maxZ),
                        shared.between(minY, shared.minY),
                        shared.between(shared.maxY, maxY))
                .filter(Cuboid::hasVolume);
    }

    private boolean hasVolume() {
        return width() > 0 && height() > 0 && depth() > 0;
    }
}
