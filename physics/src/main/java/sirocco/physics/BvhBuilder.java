package sirocco.physics;

import java.util.Arrays;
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

    private BvhBuilder(List<Brush> brushes) {
        int count = brushes.size();
        leaves =
                IntStream.range(0, count).mapToObj(i -> leaf(brushes.get(i), i)).toArray(int[][]::new);
        Arrays.setAll(orders, this::sortedAlong);
        nodes = new int[(count - 1) * Bvh.NODE];
        costAfter = new long[count];
        goesFirst = new boolean[count];
    }

    /** There must be two brushes or more. */
    static Bvh build(List<Brush> brushes) {
        BvhBuilder builder = new BvhBuilder(brushes);
        builder.entryFor(0, brushes.size(), 1);
        return new Bvh(builder.nodes, builder.depth + 1);
    }

    private int[] entryFor(int from, int to, int level) {
        if (to - from == 1) {
            return leaves[orders[0][from]];
        }
        depth = Math.max(depth, level);
        int node = used;
        used += Bvh.NODE;
        Split split = cheapestSplit(from, to);
        partition(from, to, split);
        int[] first = entryFor(from, split.at(), level + 1);
        int[] second = entryFor(split.at(), to, level + 1);
        System.arraycopy(first, 0, nodes, node, Bvh.ENTRY);
        System.arraycopy(second, 0, nodes, node + Bvh.ENTRY, Bvh.ENTRY);
        int[] both = first.clone();
        grow(both, second);
        both[Bvh.LINK] = node;
        return both;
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
