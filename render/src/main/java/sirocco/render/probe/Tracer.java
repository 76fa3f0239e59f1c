package sirocco.render.probe;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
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

    private static final int QUARTERS = 4;
    private static final int END = -1;

    private final float[] boxes;
    private final float[] cuts;
    private final int[] firstCut;
    private final List<Surface> surfaces;
    private final float[] origin = {Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE};
    private final int[] size = {1, 1, 1};

    /** The brushes of every cell, one cell after another, and where each cell's start. */
    private final int[] listed;

    private final int[] firstListed;

    /** For each column of cells and each quarter of the compass, the highest cell with a brush that lies that way. */
    private final int[] skylines;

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
        firstListed = new int[size[0] * size[1] * size[2]];
        listed = list(brushes.size());
        skylines = skylines();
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

    /** Each cell's brushes come in their order, and then {@link #END}. All empty cells share the first entry. */
    private int[] list(int brushes) {
        for (int brush = 0; brush < brushes; brush++) {
            eachCell(brush, cell -> firstListed[cell]++);
        }
        int last = 0;
        for (int cell = 0; cell < firstListed.length; cell++) {
            if (firstListed[cell] > 0) {
                last += firstListed[cell] + 1;
                firstListed[cell] = last;
            }
        }
        int[] entries = new int[last + 1];
        Arrays.fill(entries, END);
        for (int brush = brushes - 1; brush >= 0; brush--) {
            int entered = brush;
            eachCell(brush, cell -> entries[--firstListed[cell]] = entered);
        }
        return entries;
    }

    private void eachCell(int brush, IntConsumer action) {
        int at = 6 * brush;
        for (int z = cell(boxes[at + 2], 2); z <= cell(boxes[at + 5], 2); z++) {
            for (int y = cell(boxes[at + 1], 1); y <= cell(boxes[at + 4], 1); y++) {
                for (int x = cell(boxes[at], 0); x <= cell(boxes[at + 3], 0); x++) {
                    action.accept((z * size[1] + y) * size[0] + x);
                }
            }
        }
    }

    /** A quarter's number has bit 0 set for rays that go forward along X, and bit 1 for Z. */
    private int[] skylines() {
        int[] highest = new int[QUARTERS * size[0] * size[2]];
        for (int quarter = 0; quarter < QUARTERS; quarter++) {
            int stepX = (quarter & 1) == 0 ? -1 : 1;
            int stepZ = (quarter & 2) == 0 ? -1 : 1;
            for (int row = 0; row < size[2]; row++) {
                int z = stepZ > 0 ? size[2] - 1 - row : row;
                for (int column = 0; column < size[0]; column++) {
                    int x = stepX > 0 ? size[0] - 1 - column : column;
                    int at = (quarter * size[2] + z) * size[0] + x;
                    int beyondX = column == 0 ? -1 : highest[at + stepX];
                    int beyondZ = row == 0 ? -1 : highest[at + stepZ * size[0]];
                    highest[at] = Math.max(highestCell(x, z), Math.max(beyondX, beyondZ));
                }
            }
        }
        return highest;
    }

    private int highestCell(int x, int z) {
        int y = size[1] - 1;
        while (y >= 0 && listed[firstListed[(z * size[1] + y) * size[0] + x]] == END) {
            y--;
        }
        return y;
    }

    private int cell(float place, int axis) {
        return Math.max(0, Math.min(size[axis] - 1, (int) ((place - origin[axis]) / cellSize)));
    }

    /** Whether a point is inside a brush, or within a margin of one. */
    boolean isSolid(Vector3fc point, float margin) {
        int cell = (cell(point.z(), 2) * size[1] + cell(point.y(), 1)) * size[0] + cell(point.x(), 0);
        for (int entry = firstListed[cell]; listed[entry] != END; entry++) {
            int brush = listed[entry];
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
        int across = size[0];
        int high = size[1];
        int deep = size[2];
        int stepX = dx > 0 ? 1 : -1;
        int stepY = dy > 0 ? 1 : -1;
        int stepZ = dz > 0 ? 1 : -1;
        int quarter = (dx > 0 ? 1 : 0) + (dz > 0 ? 2 : 0);
        int last = END;
        float walked = 0;
        while (walked < hit.distance
                && (cellX | cellY | cellZ) >= 0
                && cellX < across
                && cellY < high
                && cellZ < deep) {
            if (stepY > 0 && cellY > skylines[(quarter * deep + cellZ) * across + cellX]) {
                return;
            }
            int cell = (cellZ * high + cellY) * across + cellX;
            int entry = firstListed[cell];
            for (int brush = listed[entry]; brush != END; brush = listed[++entry]) {
                if (brush != last) {
                    clip(brush, x, y, z, perX, perY, perZ, hit);
                    last = brush;
                }
            }
            if (leaveX < leaveY && leaveX < leaveZ) {
                walked = leaveX;
                leaveX += cellSize * Math.abs(perX);
                cellX += stepX;
            } else if (leaveY < leaveZ) {
                walked = leaveY;
                leaveY += cellSize * Math.abs(perY);
                cellY += stepY;
            } else {
                walked = leaveZ;
                leaveZ += cellSize * Math.abs(perZ);
                cellZ += stepZ;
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
        float enter = Math.max(enterX, Math.max(enterY, enterZ));
        float leave = Math.min(leaveX, Math.min(leaveY, leaveZ));
        if (enter > leave || leave < 0 || enter >= hit.distance) {
            return;
        }
        int face = enterX > enterY && enterX > enterZ ? 0 : enterY > enterZ ? 1 : 2;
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
