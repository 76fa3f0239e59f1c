package sirocco.render.geometry;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import sirocco.core.scene.FixturePhases;
import sirocco.render.street.Instance;
import sirocco.render.street.Prop;
import sirocco.render.street.Showing;

/** The copies of one prop, which are drawn in one call for each level of detail. */
final class PropSet {
    /** An instance is the rows of its transform and its tint. */
    static final int VECTORS = 4;

    static final int FLOATS = 4 * VECTORS;

    private final Details details;
    private final Boxes bounds;
    private final Showing[] showings;
    private final float[] instances;
    private final int firstItem;

    /** The copies that were last admitted, and their levels of detail. */
    private final int[] admitted;

    private final int[] levels;
    private final int[] counts;
    private int first;

    /** Appends its copies to the things of a {@link CullingTree}. */
    PropSet(Prop prop, Iterator<MeshRange> stored, List<CullingTree.Item> items) {
        details = new Details(prop.details(), stored);
        bounds = Boxes.of(prop.instances().stream().map(Instance::bounds).toList());
        levels = new int[prop.instances().size()];
        admitted = new int[levels.length];
        firstItem = items.size();
        counts = new int[details.count()];
        showings = prop.instances().stream().map(Instance::showing).toArray(Showing[]::new);
        instances = new float[levels.length * FLOATS];
        for (int i = 0; i < levels.length; i++) {
            Instance instance = prop.instances().get(i);
            describe(instance.transform(), instance.tint(), instances, i * FLOATS);
            items.add(new CullingTree.Item(items.size(), instance.bounds(), details.range()));
        }
    }

    static void describe(Matrix4fc transform, Vector3fc tint, float[] into, int at) {
        MeshBuffer.putRows(transform, into, at);
        into[at + 12] = tint.x();
        into[at + 13] = tint.y();
        into[at + 14] = tint.z();
    }

    /**
     * Writes the copies that the sieve admits among the instances of a draw, grouped by their detail.
     *
     * @return the number of the instance after its last
     */
    int sift(BitSet candidates, DrawFilter sieve, FixturePhases fixtures, float[] placed, int firstPlace) {
        first = firstPlace;
        Arrays.fill(counts, 0);
        int count = 0;
        int end = firstItem + levels.length;
        for (int item = candidates.nextSetBit(firstItem);
                item >= 0 && item < end;
                item = candidates.nextSetBit(item + 1)) {
            int copy = item - firstItem;
            int level = details.levelAt(bounds.distance(copy, sieve));
            if (level != Details.NONE && showings[copy].isShown(fixtures) && bounds.passes(copy, sieve)) {
                admitted[count] = copy;
                levels[count++] = level;
                counts[level]++;
            }
        }
        int next = first;
        for (int level = 0; level < counts.length; level++) {
            for (int i = 0; i < count && counts[level] > 0; i++) {
                if (levels[i] == level) {
                    place(admitted[i], fixtures, placed, next++ * FLOATS);
                }
            }
        }
        return next;
    }

    private void place(int copy, FixturePhases fixtures, float[] placed, int at) {
        System.arraycopy(instances, copy * FLOATS, placed, at, FLOATS);
        if (showings[copy].swing() != 0) {
            turn(placed, at, showings[copy].swing() * fixtures.swing(showings[copy].fixture()));
        }
    }

    /** Turns an instance about the upright through its origin. */
    private static void turn(float[] placed, int rowX, float angle) {
        float sin = (float) StrictMath.sin(angle);
        float cos = (float) StrictMath.cos(angle);
        int rowZ = rowX + 8;
        for (int column = 0; column < 3; column++) {
            float x = placed[rowX + column];
            float z = placed[rowZ + column];
            placed[rowX + column] = cos * x + sin * z;
            placed[rowZ + column] = cos * z - sin * x;
        }
    }

    /** Draws what was last sifted. */
    void draw(MeshBuffer buffer) {
        int next = first;
        for (int level = 0; level < counts.length; level++) {
            if (counts[level] > 0) {
                buffer.draw(details.model(level), next, counts[level]);
                next += counts[level];
            }
        }
    }
}
