package sirocco.render.probe;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import sirocco.core.level.Brush;
import sirocco.core.level.Surface;
import sirocco.core.view.Units;

/** Finds what stops light, among the level's brushes, by walking a grid. Any number of threads may ask at once. */
final class Tracer {
    /** Metres along a cell, which are doubled until the cells, and the brushes listed in them, are few enough. */
    private static final float FINEST_CELL = 2;

    private static final long MAX_CELLS = 1 << 20;
    private static final long MAX_LISTED = 1 << 22;

    /** Stands in for a direction's part of zero, which would make a NaN of a ray that lies in a face. */
    private static final float TINY = 1e-9f;

    /** Faces from this number on are cut planes; the ones before are the axes. */
    private static final int FIRST_CUT = 3;

    private final float[] boxes;
    private final float[] cuts;
    private final int[] firstCut;
    private final List<Surface> surfaces;
    private final float[] origin = {Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE};
    private final int[] size = {1, 1, 1};
    private final int[][] cells;
    private float cellSize = FINEST_CELL;

    Tracer(List<Brush> all) {
        List<Brush> brushes = all.stream()
                .filter(brush -> (brush.blocks() & Brush.SIGHT) != 0)
                .toList();
        surfaces = brushes.stream().map(Brush::surface).toList();
        boxes = reals(brushes.stream()
                .map(Brush::bounds)
                .flatMapToInt(
                        box -> IntStream.of(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ())));
        cuts = reals(brushes.stream()
                .flatMap(brush -> brush.cuts().stream())
                .flatMapToInt(plane -> IntStream.of(plane.nx(), plane.ny(), plane.nz(), plane.distance())));
        firstCut = new int[brushes.size() + 1];
        for (int brush = 0; brush < brushes.size(); brush++) {
            firstCut[brush + 1] = firstCut[brush] + brushes.get(brush).cuts().size();
        }
        measure();
        while ((long) size[0] * size[1] * size[2] > MAX_CELLS || listed() > MAX_LISTED) {
            cellSize *= 2;
            measure();
        }
        cells = new int[size[0] * size[1] * size[2]][0];
        for (int brush = 0; brush < brushes.size(); brush++) {
            enter(brush);
        }
    }

    private static float[] reals(IntStream fixed) {
        int[] values = fixed.toArray();
        float[] reals = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            reals[i] = Units.real(values[i]);
        }
        return reals;
    }

    /** Text that differs between any two tracers that would answer differently. */
    String fingerprint() {
        return Arrays.toString(boxes) + Arrays.toString(cuts) + Arrays.toString(firstCut) + surfaces;
    }

    private long listed() {
        long total = 0;
        for (int at = 0; at < boxes.length; at += 6) {
            long touched = 1;
            for (int axis = 0; axis < 3; axis++) {
                touched *= cell(boxes[at + 3 + axis], axis) - cell(boxes[at + axis], axis) + 1;
            }
            total += touched;
        }
        return total;
    }

    private void measure() {
        Arrays.fill(size, 1);
        for (int i = 0; i < boxes.length; i++) {
            origin[i % 3] = Math.min(origin[i % 3], boxes[i]);
        }
        for (int i = 0; i < boxes.length; i++) {
            size[i % 3] = Math.max(size[i % 3], (int) ((boxes[i] - origin[i % 3]) / cellSize) + 1);
        }
    }

    private void enter(int brush) {
        int at = 6 * brush;
        for (int z = cell(boxes[at + 2], 2); z <= cell(boxes[at + 5], 2); z++) {
            for (int y = cell(boxes[at + 1], 1); y <= cell(boxes[at + 4], 1); y++) {
                for (int x = cell(boxes[at], 0); x <= cell(boxes[at + 3], 0); x++) {
                    int cell = (z * size[1] + y) * size[0] + x;
                    cells[cell] = Arrays.copyOf(cells[cell], cells[cell].length + 1);
                    cells[cell][cells[cell].length - 1] = brush;
                }
            }
        }
    }

    private int cell(float place, int axis) {
        return Math.max(0, Math.min(size[axis] - 1, (int) ((place - origin[axis]) / cellSize)));
    }

    /** Whether a point is inside a brush, or within a margin of one. */
    boolean isSolid(Vector3fc point, float margin) {
        for (int brush : cells[(cell(point.z(), 2) * size[1] + cell(point.y(), 1)) * size[0] + cell(point.x(), 0)]) {
            boolean inside = true;
            for (int axis = 0; axis < 3; axis++) {
                inside &= point.get(axis) > boxes[6 * brush + axis] - margin
                        && point.get(axis) < boxes[6 * brush + 3 + axis] + margin;
            }
            for (int cut = 4 * firstCut[brush]; inside && cut < 4 * firstCut[brush + 1]; cut += 4) {
                inside = point.dot(cuts[cut], cuts[cut + 1], cuts[cut + 2]) < cuts[cut + 3] + margin;
            }
            if (inside) {
                return true;
            }
        }
        return false;
    }

    /** Finds the first brush that a ray enters within so many lengths of its direction. A brush that holds its start does not count. */
    boolean trace(Vector3fc from, Vector3fc along, float reach, Hit hit) {
        hit.distance = reach;
        hit.brush = -1;
        walk(from.x(), from.y(), from.z(), nonZero(along.x()), nonZero(along.y()), nonZero(along.z()), hit);
        if (hit.brush < 0) {
            return false;
        }
        hit.surface = surfaces.get(hit.brush);
        if (hit.face < FIRST_CUT) {
            hit.normal.zero().setComponent(hit.face, along.get(hit.face) > 0 ? -1 : 1);
        } else {
            int cut = 4 * (hit.face - FIRST_CUT);
            hit.normal.set(cuts[cut], cuts[cut + 1], cuts[cut + 2]);
        }
        return true;
    }

    private static float nonZero(float part) {
        return part == 0 ? TINY : part;
    }

    /** A start outside the grid is taken to be in the nearest cell, which is right as no brush lies further out. */
    private void walk(float x, float y, float z, float dx, float dy, float dz, Hit hit) {
        float perX = 1 / dx;
        float perY = 1 / dy;
        float perZ = 1 / dz;
        int cellX = cell(x, 0);
        int cellY = cell(y, 1);
        int cellZ = cell(z, 2);
        float leaveX = (origin[0] + (cellX + (dx > 0 ? 1 : 0)) * cellSize - x) * perX;
        float leaveY = (origin[1] + (cellY + (dy > 0 ? 1 : 0)) * cellSize - y) * perY;
        float leaveZ = (origin[2] + (cellZ + (dz > 0 ? 1 : 0)) * cellSize - z) * perZ;
        float walked = 0;
        while (walked < hit.distance
                && (cellX | cellY | cellZ) >= 0
                && cellX < size[0]
                && cellY < size[1]
                && cellZ < size[2]) {
            for (int brush : cells[(cellZ * size[1] + cellY) * size[0] + cellX]) {
                clip(brush, x, y, z, perX, perY, perZ, hit);
            }
            if (leaveX < leaveY && leaveX < leaveZ) {
                walked = leaveX;
                leaveX += cellSize * Math.abs(perX);
                cellX += dx > 0 ? 1 : -1;
            } else if (leaveY < leaveZ) {
                walked = leaveY;
                leaveY += cellSize * Math.abs(perY);
                cellY += dy > 0 ? 1 : -1;
            } else {
                walked = leaveZ;
                leaveZ += cellSize * Math.abs(perZ);
                cellZ += dz > 0 ? 1 : -1;
            }
        }
    }

    private void clip(int brush, float x, float y, float z, float perX, float perY, float perZ, Hit hit) {
        int at = 6 * brush;
        float enterX = (boxes[perX > 0 ? at : at + 3] - x) * perX;
        float enterY = (boxes[perY > 0 ? at + 1 : at + 4] - y) * perY;
        float enterZ = (boxes[perZ > 0 ? at + 2 : at + 5] - z) * perZ;
        float leaveX = (boxes[perX > 0 ? at + 3 : at] - x) * perX;
        float leaveY = (boxes[perY > 0 ? at + 4 : at + 1] - y) * perY;
        float leaveZ = (boxes[perZ > 0 ? at + 5 : at + 2] - z) * perZ;
        int face = enterX > enterY && enterX > enterZ ? 0 : enterY > enterZ ? 1 : 2;
        float enter = face == 0 ? enterX : face == 1 ? enterY : enterZ;
        float leave = leaveX < leaveY && leaveX < leaveZ ? leaveX : leaveY < leaveZ ? leaveY : leaveZ;
        for (int cut = firstCut[brush]; cut < firstCut[brush + 1] && enter <= leave; cut++) {
            float nx = cuts[4 * cut];
            float ny = cuts[4 * cut + 1];
            float nz = cuts[4 * cut + 2];
            float outward = nonZero(nx / perX + ny / perY + nz / perZ);
            float crossing = (cuts[4 * cut + 3] - nx * x - ny * y - nz * z) / outward;
            if (outward > 0 && crossing < leave) {
                leave = crossing;
            } else if (outward < 0 && crossing > enter) {
                enter = crossing;
                face = FIRST_CUT + cut;
            }
        }
        if (enter <= leave && enter >= 0 && enter < hit.distance) {
            hit.distance = enter;
            hit.brush = brush;
            hit.face = face;
        }
    }
}
