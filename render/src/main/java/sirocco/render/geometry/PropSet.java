package sirocco.render.geometry;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Iterator;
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
    private final int[] levels;
    private final int[] counts;
    private int first;

    PropSet(Prop prop, Iterator<MeshRange> stored) {
        details = new Details(prop.details(), stored);
        bounds = Boxes.of(prop.instances().stream().map(Instance::bounds).toList());
        levels = new int[prop.instances().size()];
        counts = new int[details.count()];
        showings = prop.instances().stream().map(Instance::showing).toArray(Showing[]::new);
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
    void sift(DrawFilter sieve, FixturePhases fixtures, FloatBuffer placed) {
        first = placed.position() / FLOATS;
        Arrays.fill(counts, 0);
        for (int i = 0; i < levels.length; i++) {
            int level = details.levelAt(bounds.distance(i, sieve));
            levels[i] = level != Details.NONE && showings[i].isShown(fixtures) && bounds.passes(i, sieve)
                    ? level
                    : Details.NONE;
        }
        for (int level = 0; level < counts.length; level++) {
            for (int i = 0; i < levels.length; i++) {
                if (levels[i] == level) {
                    placed.put(instances, i * FLOATS, FLOATS);
                    if (showings[i].swing() != 0) {
                        turnLast(placed, showings[i].swing() * fixtures.swing(showings[i].fixture()));
                    }
                    counts[level]++;
                }
            }
        }
    }

    /** Turns the instance that was put last about the upright through its origin. */
    private static void turnLast(FloatBuffer placed, float angle) {
        float sin = (float) StrictMath.sin(angle);
        float cos = (float) StrictMath.cos(angle);
        int rowX = placed.position() - FLOATS;
        int rowZ = rowX + 8;
        for (int column = 0; column < 3; column++) {
            float x = placed.get(rowX + column);
            float z = placed.get(rowZ + column);
            placed.put(rowX + column, cos * x + sin * z).put(rowZ + column, cos * z - sin * x);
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
