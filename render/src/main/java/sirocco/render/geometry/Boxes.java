package sirocco.render.geometry;

import java.util.List;
import sirocco.render.street.Box;

/** A list of boxes, flat in memory so that thousands can be sifted in a frame. */
final class Boxes {
    private static final int STRIDE = 6;

    private final float[] values;

    Boxes(int count) {
        values = new float[count * STRIDE];
    }

    static Boxes of(List<Box> list) {
        Boxes boxes = new Boxes(list.size());
        for (int i = 0; i < list.size(); i++) {
            Box box = list.get(i);
            boxes.set(i, box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
        }
        return boxes;
    }

    void set(int box, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        int at = box * STRIDE;
        values[at] = (minX + maxX) / 2;
        values[at + 1] = (minY + maxY) / 2;
        values[at + 2] = (minZ + maxZ) / 2;
        values[at + 3] = (maxX - minX) / 2;
        values[at + 4] = (maxY - minY) / 2;
        values[at + 5] = (maxZ - minZ) / 2;
    }

    boolean passes(int box, DrawFilter sieve) {
        int at = box * STRIDE;
        return sieve.admits(values[at], values[at + 1], values[at + 2], values[at + 3], values[at + 4], values[at + 5]);
    }

    float distance(int box, DrawFilter sieve) {
        int at = box * STRIDE;
        return sieve.distance(
                values[at], values[at + 1], values[at + 2], values[at + 3], values[at + 4], values[at + 5]);
    }
}
