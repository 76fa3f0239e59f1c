package sirocco.fx.sculpt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.fx.motion.Ease;

/** Meshes a field with one vertex in each cell that its surface crosses. It walks the surface, not the volume. */
final class SurfaceNet {
    /** Every so many rows are searched for a surface to start from. Anything thinner than this may be missed. */
    private static final int SEARCH_SPACING = 2;

    /** The share of a distance that is trusted to be empty, since blends and folds overstate it. */
    private static final float TRUST = 0.6f;

    /** For each axis, the bits of the cell's four corners at its low end. */
    private static final int[] LOW_FACE = {0x55, 0x33, 0x0f};

    private final DistanceFunction field;
    private final Vector3f origin;
    private final float cell;
    private final int[] size;
    private final int[] stride;
    private final float[] samples;

    /** For each cell, one more than the index of its vertex. */
    private final int[] vertexOf;

    private final List<Vector3f> points = new ArrayList<>();
    private int[] cells = new int[1024];
    private int cellCount;

    SurfaceNet(DistanceFunction field, Vector3fc min, Vector3fc max, float cell) {
        this.field = field;
        this.cell = cell;
        origin = new Vector3f(min).sub(cell, cell, cell);
        size = IntStream.range(0, 3)
                .map(axis -> (int) ((max.get(axis) - min.get(axis)) / cell) + 4)
                .toArray();
        stride = new int[] {1, size[0], size[0] * size[1]};
        samples = new float[size[0] * size[1] * size[2]];
        vertexOf = new int[samples.length];
    }

    Hull mesh() {
        for (int z = 1; z < size[2] - 1; z += SEARCH_SPACING) {
            for (int y = 1; y < size[1] - 1; y += SEARCH_SPACING) {
                searchRow(y * stride[1] + z * stride[2]);
            }
        }
        for (int next = 0; next < cellCount; next++) {
            cross(cells[next]);
        }
        return new Hull(field, points.toArray(Vector3f[]::new), triangles());
    }

    private void searchRow(int row) {
        int x = 0;
        while (x < size[0] - 1) {
            float distance = sample(row + x);
            int clear = (int) (Math.abs(distance) * TRUST / cell);
            if (clear <= 1 && (distance < 0) != (sample(row + x + 1) < 0)) {
                enqueue(row + x);
            }
            x += Math.max(1, clear);
        }
    }

    private void enqueue(int index) {
        if (vertexOf[index] == 0) {
            if (cellCount == cells.length) {
                cells = Arrays.copyOf(cells, 2 * cellCount);
            }
            cells[cellCount++] = index;
            vertexOf[index] = cellCount;
        }
    }

    /** Gives a cell its vertex, and queues the neighbours into which the surface goes on. */
    private void cross(int index) {
        float[] corners = new float[8];
        int inside = 0;
        for (int corner = 0; corner < corners.length; corner++) {
            corners[corner] = sample(index + (corner & 1) + (corner >> 1 & 1) * stride[1] + (corner >> 2) * stride[2]);
            inside |= corners[corner] < 0 ? 1 << corner : 0;
        }
        points.add(place(index, corners));
        for (int axis = 0; axis < 3; axis++) {
            int low = inside & LOW_FACE[axis];
            int high = inside >> (1 << axis) & LOW_FACE[axis];
            if (low != 0 && low != LOW_FACE[axis]) {
                enqueue(index - stride[axis]);
            }
            if (high != 0 && high != LOW_FACE[axis]) {
                enqueue(index + stride[axis]);
            }
        }
    }

    /** The mean of the crossings of the cell's edges, then one step down the slope on to the surface. */
    private Vector3f place(int index, float[] corners) {
        float[] sum = new float[3];
        float[] slope = new float[3];
        int crossings = 0;
        for (int axis = 0; axis < 3; axis++) {
            for (int from = 0; from < corners.length; from++) {
                int to = from | 1 << axis;
                slope[axis] += (corners[to] - corners[from]) / (4 * cell);
                if ((corners[from] < 0) != (corners[to] < 0)) {
                    sum[0] += from & 1;
                    sum[1] += from >> 1 & 1;
                    sum[2] += from >> 2;
                    sum[axis] += corners[from] / (corners[from] - corners[to]);
                    crossings++;
                }
            }
        }
        Vector3f point = new Vector3f(sum)
                .div(crossings)
                .add(coordinate(index, 0), coordinate(index, 1), coordinate(index, 2))
                .mul(cell)
                .add(origin);
        Vector3f outward = new Vector3f(slope);
        float step = field.at(point) / Math.max(outward.lengthSquared(), 0.5f);
        return point.fma(-Ease.clamp(step, -cell / 3, cell / 3), outward);
    }

    /** Two triangles round each edge of the grid that the surface crosses, split along the shorter diagonal. */
    private int[] triangles() {
        IntStream.Builder triangles = IntStream.builder();
        for (int a = 0; a < cellCount; a++) {
            int index = cells[a];
            boolean inside = samples[index] < 0;
            for (int axis = 0; axis < 3; axis++) {
                if (inside != (samples[index + stride[axis]] < 0)) {
                    int first = stride[(axis + (inside ? 1 : 2)) % 3];
                    int second = stride[(axis + (inside ? 2 : 1)) % 3];
                    int b = vertexOf[index - first] - 1;
                    int c = vertexOf[index - first - second] - 1;
                    int d = vertexOf[index - second] - 1;
                    boolean shortFromA = points.get(a).distanceSquared(points.get(c))
                            < points.get(b).distanceSquared(points.get(d));
                    triangles.add(a).add(b).add(shortFromA ? c : d);
                    triangles.add(shortFromA ? a : b).add(c).add(d);
                }
            }
        }
        return triangles.build().toArray();
    }

    /** Zero stands for a corner that has not been sampled. The grid's rim is outside, so every surface closes. */
    private float sample(int index) {
        if (samples[index] == 0) {
            int x = coordinate(index, 0);
            int y = coordinate(index, 1);
            int z = coordinate(index, 2);
            boolean rim = x == 0 || y == 0 || z == 0 || x == size[0] - 1 || y == size[1] - 1 || z == size[2] - 1;
            float distance = field.at(origin.x + x * cell, origin.y + y * cell, origin.z + z * cell);
            samples[index] = distance == 0 || (rim && distance < 0) ? cell / 100 : distance;
        }
        return samples[index];
    }

    private int coordinate(int index, int axis) {
        return index / stride[axis] % size[axis];
    }
}
