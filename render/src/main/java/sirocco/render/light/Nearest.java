package sirocco.render.light;

/** Keeps the nearest few of the numbered things that it is offered, nearest first. */
final class Nearest {
    private final int[] items;
    private final float[] distances;
    private int size;

    Nearest(int capacity) {
        items = new int[capacity + 1];
        distances = new float[capacity + 1];
    }

    void clear() {
        size = 0;
    }

    void offer(int item, float distance) {
        int place = size;
        for (; place > 0 && distances[place - 1] > distance; place--) {
            distances[place] = distances[place - 1];
            items[place] = items[place - 1];
        }
        distances[place] = distance;
        items[place] = item;
        size = Math.min(size + 1, items.length - 1);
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
