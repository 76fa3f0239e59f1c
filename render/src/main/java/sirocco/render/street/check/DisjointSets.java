package sirocco.render.street.check;

import java.util.stream.IntStream;

/** Numbers, gathered into sets that only ever merge. */
final class DisjointSets {
    private final int[] parents;

    DisjointSets(int size) {
        parents = IntStream.range(0, size).toArray();
    }

    /** The smallest number of the set that holds one. */
    int root(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    void join(int one, int other) {
        int first = root(one);
        int second = root(other);
        parents[Math.max(first, second)] = Math.min(first, second);
    }
}
