package sirocco.render.geometry;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import sirocco.render.street.Box;

/**
 * Nested boxes round the street's chunks and props, so that a view passes over whole districts at once. Things that
 * vanish at about the same distance share a tree, which lets that distance prune it too.
 */
final class CullingTree {
    private static final int LEAF_ITEMS = 6;

    /** Metres by which a node is grown, so that rounding never makes it fail where a thing in it would pass. */
    private static final float SLACK = 0.01f;

    /** @param range the distance from which it is not drawn */
    record Item(int number, Box bounds, float range) {}

    /** @param end the node after its last descendant */
    private record Node(Box bounds, float range, int end, int[] items) {}

    private final Boxes bounds;
    private final float[] ranges;
    private final int[] ends;
    private final int[][] items;

    CullingTree(List<Item> all) {
        List<Node> nodes = new ArrayList<>();
        all.stream()
                .collect(Collectors.groupingBy(
                        item -> Math.getExponent(item.range), TreeMap::new, Collectors.toCollection(ArrayList::new)))
                .values()
                .forEach(alike -> divide(alike, nodes));
        bounds = Boxes.of(nodes.stream().map(Node::bounds).toList());
        ends = nodes.stream().mapToInt(Node::end).toArray();
        items = nodes.stream().map(Node::items).toArray(int[][]::new);
        ranges = new float[nodes.size()];
        for (int node = 0; node < ranges.length; node++) {
            ranges[node] = nodes.get(node).range;
        }
    }

    /** Appends a node and its descendants, halving the things along the axis on which they lie farthest apart. */
    private static void divide(List<Item> things, List<Node> nodes) {
        Box around = things.get(0).bounds;
        float range = 0;
        Vector3f least = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f most = new Vector3f(Float.NEGATIVE_INFINITY);
        for (Item thing : things) {
            around = around.union(thing.bounds);
            range = Math.max(range, thing.range);
            Vector3f middle = thing.bounds.middle();
            least.min(middle);
            most.max(middle);
        }
        int at = nodes.size();
        boolean leaf = things.size() <= LEAF_ITEMS;
        int[] own = leaf ? things.stream().mapToInt(Item::number).toArray() : new int[0];
        nodes.add(new Node(around.grown(SLACK), range, at + 1, own));
        if (!leaf) {
            int axis = most.sub(least).maxComponent();
            things.sort(
                    Comparator.comparingDouble(thing -> thing.bounds.middle().get(axis)));
            divide(things.subList(0, things.size() / 2), nodes);
            divide(things.subList(things.size() / 2, things.size()), nodes);
            nodes.set(at, new Node(nodes.get(at).bounds, range, nodes.size(), own));
        }
    }

    /** Leaves set the numbers of all the things that a view draws, and of some near them. */
    void findCandidates(DrawFilter sieve, BitSet candidates) {
        candidates.clear();
        int node = 0;
        while (node < ends.length) {
            if (bounds.distance(node, sieve) < ranges[node] && bounds.passes(node, sieve)) {
                for (int item : items[node]) {
                    candidates.set(item);
                }
                node++;
            } else {
                node = ends[node];
            }
        }
    }
}
