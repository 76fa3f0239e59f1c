package sirocco.physics;

/**
 * A bounding volume hierarchy in one array. A node is four entries side by side. An entry is a box, the kinds that the
 * brushes in it block, and a link: the place of a node, or the complement of a brush's index. An unused entry blocks
 * nothing. The root is at place zero.
 */
final class Bvh {
    /** Places in an entry. The least corner comes first, as X, Y, Z. */
    static final int MAX = 3;

    static final int BLOCKS = 6;
    static final int LINK = 7;
    static final int ENTRY_SHIFT = 3;
    static final int ENTRY = 1 << ENTRY_SHIFT;
    static final int WIDTH = 4;
    static final int NODE = WIDTH * ENTRY;

    final int[] nodes;

    /** More entries than a walk of the tree ever has waiting. */
    final int mostWaiting;

    Bvh(int[] nodes, int depth) {
        this.nodes = nodes;
        mostWaiting = WIDTH * (depth + 1);
    }
}
