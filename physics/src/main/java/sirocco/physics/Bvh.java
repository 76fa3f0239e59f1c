package sirocco.physics;

/**
 * A bounding volume hierarchy in one array. A node is two entries side by side, one cache line in all. An entry is a
 * box, the kinds that the brushes in it block, and a link: the place of a node, or the complement of a brush's index.
 */
final class Bvh {
    /** Places in an entry. The least corner comes first, as X, Y, Z. */
    static final int MAX = 3;

    static final int BLOCKS = 6;
    static final int LINK = 7;
    static final int ENTRY = 8;
    static final int NODE = 2 * ENTRY;

    final int[] nodes;

    /** The most links that a walk of the tree ever has waiting. */
    final int depth;

    Bvh(int[] nodes, int depth) {
        this.nodes = nodes;
        this.depth = depth;
    }
}
