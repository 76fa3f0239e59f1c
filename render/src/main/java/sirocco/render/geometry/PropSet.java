package sirocco.render.geometry;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Iterator;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import sirocco.render.street.Instance;
import sirocco.render.street.Prop;

/** The copies of one prop, which are drawn in one call for each level of detail. */
final class PropSet {
    /** An instance is the rows of its transform and its tint. */
    static final int VECTORS = 4;

    static final int FLOATS = 4 * VECTORS;

    private final Details details;
    private final Boxes bounds;
    private final float[] instances;
    private final int[] levels;
    private final int[] counts;
    private int first;

    PropSet(Prop prop, Iterator<MeshRange> stored) {
        details = new Details(prop.details(), stored);
        bounds = Boxes.of(prop.instances().stream().map(Instance::bounds).toList());
        levels = new int[prop.instances().size()];
        counts = new int[details.count()];
        instances = new float[levels.length * FLOATS];
        for (int i = 0; i < levels.length; i++) {
            Instance instance = prop.instances().get(i);
            describe(instance.transform(), instance.tint(), instances, i * FLOATS);
        }
    }

    static void describe(Matrix4fc transform, Vector3fc tint, float[] into, int at) {
        MeshBuffer.putRows(transform, into, at);
        into[at + 12] = tint.x();
        into[at + 13] = tint.y();
        into[at + 14] = tint.z();
    }

    /** Adds the copies that the sieve admits to the instances of a draw, grouped by their detail. */
    void sift(DrawFilter sieve, FloatBuffer placed) {
        first = placed.position() / FLOATS;
        Arrays.fill(counts, 0);
        for (int i = 0; i < levels.length; i++) {
            int level = details.levelAt(bounds.distance(i, sieve));
            levels[i] = level != Details.NONE && bounds.passes(i, sieve) ? level : Details.NONE;
        }
        for (int level = 0; level < counts.length; level++) {
            for (int i = 0; i < levels.length; i++) {
                if (levels[i] == level) {
                    placed.put(instances, i * FLOATS, FLOATS);
                    counts[level]++;
                }
            }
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
