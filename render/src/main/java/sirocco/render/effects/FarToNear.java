package sirocco.render.effects;

/** Orders things by distance, farthest first, with no allocation. Equals keep the order in which they were added. */
final class FarToNear {
    private final int[] items;
    private final float[] distances;
    private int size;

    FarToNear(int most) {
        items = new int[most];
        distances = new float[most];
    }

    void clear() {
        size = 0;
    }

    /** When it is full, the farthest gives way. */
    void add(int item, float distance) {
        if (size == items.length) {
            if (distance >= distances[0]) {
                return;
            }
            size--;
            System.arraycopy(items, 1, items, 0, size);
            System.arraycopy(distances, 1, distances, 0, size);
        }
        int place = placeOf(distance);
        System.arraycopy(items, place, items, place + 1, size - place);
        System.arraycopy(distances, place, distances, place + 1, size - place);
        items[place] = item;
        distances[place] = distance;
        size++;
    }

    private int placeOf(float distance) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (distances[middle] < distance) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    int size() {
        return size;
    }

    int item(int place) {
        return items[place];
    }

    float distance(int place) {
        return distances[place];
    }
}
