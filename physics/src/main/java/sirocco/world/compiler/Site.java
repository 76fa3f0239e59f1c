package sirocco.world.compiler;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Piece;
import sirocco.core.level.Placement;
import sirocco.core.level.Plane;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/**
 * A spot of the map with a direction, in whose own centimetres a piece is built: Z runs out of the piece's front, and X
 * to the right of someone who faces that front.
 */
record Site(LevelDraft draft, int x, int y, int z, int yaw) {
    /** The sides of a regular octagon lean by this ratio of 100. */
    private static final int DIAGONAL = 71;

    /** A plane through a point, with the direction of its outside. */
    record Cut(int x, int y, int z, int outX, int outY, int outZ) {}

    /** The site that a piece was placed on. */
    static Site of(LevelDraft draft, Placement piece) {
        return new Site(draft, centimetres(piece.x()), centimetres(piece.y()), centimetres(piece.z()), piece.yaw());
    }

    /** The whole centimetres nearest to a length of the level. */
    static int centimetres(int length) {
        return (int) Math.floorDiv(length * 100L + Fixed.HALF, Fixed.ONE);
    }

    Site moved(int right, int up, int forward) {
        Vec point = point(right, up, forward);
        return new Site(draft, centimetres(point.x), y + up, centimetres(point.z), yaw);
    }

    Site place(Piece piece, int width, int height, int depth, int variant) {
        return place(piece.name(), width, height, depth, variant);
    }

    Site place(String kind, int width, int height, int depth, int variant) {
        draft.placements.add(piece(kind, width, height, depth, variant));
        return this;
    }

    /** A placement here, which is not added to the level. */
    Placement piece(String kind, int width, int height, int depth, int variant) {
        return new Placement(
                kind,
                Fixed.centimetres(x),
                Fixed.centimetres(y),
                Fixed.centimetres(z),
                yaw,
                Fixed.centimetres(width),
                Fixed.centimetres(height),
                Fixed.centimetres(depth),
                variant);
    }

    /** Places a piece with a variant that no other piece has. */
    Site place(Piece piece, int width, int height, int depth) {
        return place(piece, width, height, depth, draft.placements.size());
    }

    Site solid(Cuboid box, Surface surface, Cut... cuts) {
        return brush(box, surface, Brush.SOLID, cuts);
    }

    /** An upright eight-sided prism. */
    Site column(int radius, int bottom, int top, Surface surface, int blocks) {
        int corner = radius * DIAGONAL / 100;
        return brush(
                new Cuboid(-radius, bottom, -radius, radius, top, radius),
                surface,
                blocks,
                new Cut(corner, 0, corner, 1, 0, 1),
                new Cut(-corner, 0, corner, -1, 0, 1),
                new Cut(corner, 0, -corner, 1, 0, -1),
                new Cut(-corner, 0, -corner, -1, 0, -1));
    }

    Site brush(Cuboid box, Surface surface, int blocks, Cut... cuts) {
        draft.brushes.add(shape(box, surface, blocks, cuts));
        return this;
    }

    /** A brush here, which is not added to the level. */
    Brush shape(Cuboid box, Surface surface, int blocks, Cut... cuts) {
        List<Plane> planes = new ArrayList<>();
        if (yaw % Angle.QUARTER != 0) {
            planes.add(plane(new Cut(box.minX(), 0, 0, -1, 0, 0)));
            planes.add(plane(new Cut(box.maxX(), 0, 0, 1, 0, 0)));
            planes.add(plane(new Cut(0, 0, box.minZ(), 0, 0, -1)));
            planes.add(plane(new Cut(0, 0, box.maxZ(), 0, 0, 1)));
        }
        for (Cut cut : cuts) {
            planes.add(plane(cut));
        }
        return new Brush(bounds(box), List.copyOf(planes), surface, blocks);
    }

    /** The box of the map that holds a box of this site. */
    Bounds bounds(Cuboid box) {
        Vec low = point(box.minX(), box.minY(), box.minZ());
        Vec high = new Vec().set(low);
        for (Vec corner : List.of(
                point(box.maxX(), box.maxY(), box.minZ()),
                point(box.minX(), box.maxY(), box.maxZ()),
                point(box.maxX(), box.maxY(), box.maxZ()))) {
            low.set(Math.min(low.x, corner.x), low.y, Math.min(low.z, corner.z));
            high.set(Math.max(high.x, corner.x), corner.y, Math.max(high.z, corner.z));
        }
        return new Bounds(low.x, low.y, low.z, high.x, high.y, high.z);
    }

    /** Rounds once, at the end, so that brushes which meet in centimetres meet exactly. */
    Vec point(int right, int up, int forward) {
        long sin = Angle.sin(yaw);
        long cos = Angle.cos(yaw);
        return new Vec()
                .set(
                        (int) (((long) x * Fixed.ONE - right * cos + forward * sin) / 100),
                        Fixed.centimetres(y + up),
                        (int) (((long) z * Fixed.ONE - right * sin - forward * cos) / 100));
    }

    private Plane plane(Cut cut) {
        int sin = Angle.sin(yaw);
        int cos = Angle.cos(yaw);
        Vec normal =
                new Vec().set(-cut.outX * cos + cut.outZ * sin, cut.outY * Fixed.ONE, -cut.outX * sin - cut.outZ * cos);
        normal.normalize();
        return new Plane(normal.x, normal.y, normal.z, Fixed.narrow(normal.dot(point(cut.x, cut.y, cut.z))));
    }
}
