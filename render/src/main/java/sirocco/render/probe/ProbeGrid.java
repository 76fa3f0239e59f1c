package sirocco.render.probe;

import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where the probes stand: one in the middle of every cube of a box. They are numbered along X, then Y, then Z.
 *
 * @param x the place of the first probe
 * @param spacing metres from one to the next
 */
public record ProbeGrid(float x, float y, float z, float spacing, int across, int high, int deep) {
    /** The height of the box's underside. */
    public float bottom() {
        return y - spacing / 2;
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
        return into.set(x + spacing * index(probe, 0), y + spacing * index(probe, 1), z + spacing * index(probe, 2));
    }

    /** The number of the cube that holds a point, when each probe's is cut into so many along every axis. */
    int cube(Vector3fc point, int cuts) {
        int cube = 0;
        for (int axis = 2; axis >= 0; axis--) {
            float start = (axis == 0 ? x : axis == 1 ? y : z) - spacing / 2;
            int cubes = size(axis) * cuts;
            cube = cube * cubes + Math.max(0, Math.min(cubes - 1, (int) ((point.get(axis) - start) * cuts / spacing)));
        }
        return cube;
    }

    /** The probes within so many metres of a point, in order. */
    int[] within(Vector3fc centre, float metres) {
        int first = cube(new Vector3f(centre).sub(metres, metres, metres), 1);
        int last = cube(new Vector3f(centre).add(metres, metres, metres), 1);
        IntStream.Builder probes = IntStream.builder();
        Vector3f point = new Vector3f();
        for (int slice = index(first, 2); slice <= index(last, 2); slice++) {
            for (int row = index(first, 1); row <= index(last, 1); row++) {
                for (int column = index(first, 0); column <= index(last, 0); column++) {
                    if (point.set(x + spacing * column, y + spacing * row, z + spacing * slice)
                                    .distance(centre)
                            < metres) {
                        probes.add(slice * stride(2) + row * stride(1) + column);
                    }
                }
            }
        }
        return probes.build().toArray();
    }

    /** Runs a job on every slice across Z, in parallel, giving it the slice's first probe and the next slice's. */
    void eachSlice(Slice job) {
        IntStream.range(0, deep).parallel().forEach(slice -> {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("The level is no longer wanted");
            }
            job.run(slice * stride(2), (slice + 1) * stride(2));
        });
    }

    interface Slice {
        void run(int first, int end);
    }
}
