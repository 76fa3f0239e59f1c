package sirocco.render.street.check;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sirocco.render.street.Box;

/** Finds what floats: the parts from which no chain of touching parts leads to the ground. */
record Supports(StreetTriangles street) {
    /** Metres of air that still count as touching, since the ground strays from its brushes by nearly as much. */
    private static final float TOUCH = 0.12f;

    List<Flaw> floatingIn(Box map) {
        // The set of number 0 is the ground's, and each part's number is one more than its first triangle.
        DisjointSets touching = new DisjointSets(street.count() + 1);
        Map<Integer, Box> parts = new TreeMap<>();
        for (int triangle = 0; triangle < street.count(); triangle++) {
            if (street.isGround(triangle)) {
                touching.join(0, street.partOf(triangle) + 1);
            } else if (street.isFinest(triangle)) {
                parts.merge(street.partOf(triangle), street.tree.around(IntStream.of(triangle)), Box::union);
            }
        }
        parts.forEach((part, box) -> street.tree.near(box.grown(TOUCH), other -> {
            if (street.isFinest(other)) {
                touching.join(part + 1, street.partOf(other) + 1);
            }
        }));
        Map<Integer, Box> afloat = new TreeMap<>();
        parts.forEach((part, box) -> afloat.merge(touching.root(part + 1), box, Box::union));
        afloat.remove(0);
        return afloat.values().stream()
                .filter(map::overlaps)
                .map(box -> new Flaw(Flaw.Kind.FLOATING, box.middle()))
                .toList();
    }
}
