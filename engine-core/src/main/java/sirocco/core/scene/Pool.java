package sirocco.core.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** A list that keeps its items from frame to frame, so that filling it again allocates nothing. */
public final class Pool<T> {
    private final Supplier<T> factory;
    private final List<T> items = new ArrayList<>();
    private int size;

    public Pool(Supplier<T> factory) {
        this.factory = factory;
    }

    /** The next item, still holding whatever it was last given. */
    public T add() {
        if (size == items.size()) {
            items.add(factory.get());
        }
        return items.get(size++);
    }

    public T get(int index) {
        return items.get(Objects.checkIndex(index, size));
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }
}
