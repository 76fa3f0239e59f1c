package sirocco.render.probe;

import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Bounds;
import sirocco.core.view.Units;

/**
 * Where the probes stand: one in the middle of every cubic metre of the level. They are numbered along X, then Y, then Z.
 *
 * @param x the place of the first probe
 */
public record ProbeGrid(float x, float y, float z, int across, int high, int deep) {
    /** Metres round the level that also have probes, for the walls that enclose it. */
    private static final int BORDER = 3;

    /** Past these sizes the light of the nearest probe is used. They bound the memory that a level can ask for. */
    private static final int MAX_ACROSS = 160;

    private static final int MAX_HIGH = 14;

    /** Nothing is lit below the ground, which is at zero. */
    static ProbeGrid over(Bounds bounds) {
        int minX = (int) Math.floor(Units.real(bounds.minX())) - BORDER;
        int minZ = (int) Math.floor(Units.real(bounds.minZ())) - BORDER;
        return new ProbeGrid(
                minX + 0.5f,
                0.5f,
                minZ + 0.5f,
                count(Units.real(bounds.maxX()) + BORDER - minX, MAX_ACROSS),
                count(Units.real(bounds.maxY()), MAX_HIGH),
                count(Units.real(bounds.maxZ()) + BORDER - minZ, MAX_ACROSS));
    }

    private static int count(float metres, int most) {
        return Math.max(2, Math.min(most, (int) Math.ceil(metres)));
    }

    public int count() {
        return across * high * deep;
    }

    int size(int axis) {
        return axis == 0 ? across : axis == 1 ? high : deep;
    }

    /** The difference between the numbers of neighbours along an axis. */
    int stride(int axis) {
        return axis == 0 ? 1 : axis == 1 ? across : across * high;
    }

    int index(int probe, int axis) {
        return probe / stride(axis) % size(axis);
    }

    Vector3f position(int probe, Vector3f into) {
        return into.set(x + index(probe, 0), y + index(probe, 1), z + index(probe, 2));
    }

    /** The number of the cube that holds a point, when each probe's is cut into so many along every axis. */
    int cube(Vector3fc point, int cuts) {
        int cube = 0;
        for (int axis = 2; axis >= 0; axis--) {
            float start = (axis == 0 ? x : axis == 1 ? y : z) - 0.5f;
            int cubes = size(axis) * cuts;
            cube = cube * cubes + Math.max(0, Math.min(cubes - 1, (int) ((point.get(axis) - start) * cuts)));
        }
        return cube;
    }

    /** Runs a job on every slice across Z, in parallel, giving it the slice's first probe and the next slice's. */
    void eachSlice(Slice job) {
        IntStream.range(0, deep).parallel().forEach(slice -> job.run(slice * stride(2), (slice + 1) * stride(2)));
    }

    interface Slice {
        void run(int first, int end);
    }
}
