package sirocco.physics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;

/** Builds a {@link Bvh} from the top down, splitting each set of brushes where the surface area heuristic is least. */
final class BvhBuilder {
    private static final int AXES = 3;

    /** Areas are reckoned in units of 4 mm, so that area times count fits a long. */
    private static final int AREA_SHIFT = 8;

    /** One entry for each brush. */
    private final int[][] leaves;

    /** The brushes in order of their centres along each axis. Every range in the tree is a range of all three. */
    private final int[][] orders = new int[AXES][];

    private final int[] nodes;
    private final long[] costAfter;
    private final boolean[] goesFirst;
    private int used;
    private int depth;

    private record Split(int axis, int at) {}

    /** A range of the orders. A single brush has an area below zero, so that it is never the one to be split. */
    private record Group(int from, int to, long area) {}

    private BvhBuilder(List<Brush> brushes, int kinds) {
        leaves = IntStream.range(0, brushes.size())
                .filter(i -> (brushes.get(i).blocks() & kinds) != 0)
                .mapToObj(i -> leaf(brushes.get(i), i))
                .toArray(int[][]::new);
        Arrays.setAll(orders, this::sortedAlong);
        nodes = new int[(leaves.length + 1) * Bvh.NODE];
        costAfter = new long[leaves.length];
        goesFirst = new boolean[leaves.length];
    }

    /** The tree of those brushes that block one of the kinds. */
    static Bvh build(List<Brush> brushes, int kinds) {
        BvhBuilder builder = new BvhBuilder(brushes, kinds);
        builder.node(0, builder.leaves.length, 1);
        return new Bvh(Arrays.copyOf(builder.nodes, builder.used), builder.depth);
    }

    private int node(int from, int to, int level) {
        depth = Math.max(depth, level);
        int node = used;
        used += Bvh.NODE;
        int at = node;
        for (Group group : divide(from, to)) {
            int[] entry = enclose(group.from(), group.to());
            if (group.to() - group.from() > 1) {
                entry[Bvh.LINK] = node(group.from(), group.to(), level + 1);
            }
            System.arraycopy(entry, 0, nodes, at, Bvh.ENTRY);
            at += Bvh.ENTRY;
        }
        return node;
    }

    /** Halves the largest group until there is one for each entry of a node. */
    private List<Group> divide(int from, int to) {
        List<Group> groups = new ArrayList<>(from < to ? List.of(group(from, to)) : List.of());
        while (groups.size() < Math.min(Bvh.WIDTH, to - from)) {
            Group largest = Collections.max(groups, Comparator.comparingLong(Group::area));
            Split split = cheapestSplit(largest.from(), largest.to());
            partition(largest.from(), largest.to(), split);
            groups.remove(largest);
            groups.add(group(largest.from(), split.at()));
            groups.add(group(split.at(), largest.to()));
        }
        return groups;
    }

    private Group group(int from, int to) {
        return new Group(from, to, to - from == 1 ? -1 : area(enclose(from, to)));
    }

    private int[] enclose(int from, int to) {
        int[] box = leaves[orders[0][from]].clone();
        for (int at = from + 1; at < to; at++) {
            grow(box, leaves[orders[0][at]]);
        }
        return box;
    }

    private Split cheapestSplit(int from, int to) {
        Split best = new Split(0, (from + to) / 2);
        long least = Long.MAX_VALUE;
        for (int axis = 0; axis < AXES; axis++) {
            int[] order = orders[axis];
            int[] box = leaves[order[to - 1]].clone();
            for (int at = to - 1; at > from; at--) {
                grow(box, leaves[order[at]]);
                costAfter[at] = area(box) * (to - at);
            }
            box = leaves[order[from]].clone();
            for (int at = from + 1; at < to; at++) {
                long cost = area(box) * (at - from) + costAfter[at];
                if (cost < least) {
                    least = cost;
                    best = new Split(axis, at);
                }
                grow(box, leaves[order[at]]);
            }
        }
        return best;
    }

    /** Moves the split's first half to the front in every order, and keeps each half sorted. */
    private void partition(int from, int to, Split split) {
        for (int at = from; at < to; at++) {
            goesFirst[orders[split.axis()][at]] = at < split.at();
        }
        for (int[] order : orders) {
            int first = from;
            int second = split.at();
            for (int brush : Arrays.copyOfRange(order, from, to)) {
                order[goesFirst[brush] ? first++ : second++] = brush;
            }
        }
    }

    private int[] sortedAlong(int axis) {
        long[] keys = new long[leaves.length];
        Arrays.setAll(keys, i -> ((long) (leaves[i][axis] + leaves[i][Bvh.MAX + axis]) << Integer.SIZE) | i);
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    }

    private static int[] leaf(Brush brush, int index) {
        Bounds box = brush.bounds();
        return new int[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ(), brush.blocks(), ~index
        };
    }

    private static void grow(int[] box, int[] other) {
        for (int axis = 0; axis < AXES; axis++) {
            box[axis] = Math.min(box[axis], other[axis]);
            box[Bvh.MAX + axis] = Math.max(box[Bvh.MAX + axis], other[Bvh.MAX + axis]);
        }
        box[Bvh.BLOCKS] |= other[Bvh.BLOCKS];
    }

    private static long area(int[] box) {
        long x = ((long) box[Bvh.MAX] - box[0]) >> AREA_SHIFT;
        long y = ((long) box[Bvh.MAX + 1] - box[1]) >> AREA_SHIFT;
        long z = ((long) box[Bvh.MAX + 2] - box[2]) >> AREA_SHIFT;
        return x * y + y * z + z * x;
    }
}
