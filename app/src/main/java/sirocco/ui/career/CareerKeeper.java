package sirocco.ui.career;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.io.UserError;

/**
 * The career as this game knows it: what is stored, and what is still to be. A change shows at once, is saved in the
 * background, and waits for the next save if that fails.
 */
public final class CareerKeeper {
    private static final Logger LOG = LoggerFactory.getLogger(CareerKeeper.class);

    private final CareerStore store;
    private final Executor background;
    private final Queue<String> warnings = new ConcurrentLinkedQueue<>();
    private final Set<String> warned = ConcurrentHashMap.newKeySet();

    /** Held through a save. The frame's thread takes it only as the game ends. */
    private final Object saving = new Object();

    /** In the order in which they were made. Guarded by this, as is the writing of the career. */
    private final List<Career> unsaved = new ArrayList<>();

    private volatile Career career = Career.NEW;

    public CareerKeeper(CareerStore store, Executor background) {
        this.store = store;
        this.background = background;
        save();
    }

    /** The same instance until it changes. */
    public Career career() {
        return career;
    }

    public void add(Career change) {
        synchronized (this) {
            unsaved.add(change);
            career = career.plus(change);
        }
        refresh();
    }

    /** Saves what is waiting, and takes in what another game has stored. */
    public void refresh() {
        background.execute(this::save);
    }

    /** Each is given once. */
    public @Nullable String nextWarning() {
        return warnings.poll();
    }

    /** Saves on the caller's thread. */
    public void save() {
        synchronized (saving) {
            List<Career> changes = waiting();
            try {
                Career stored = changes.isEmpty()
                        ? store.read(this::warn)
                        : store.add(changes.stream().reduce(Career.NEW, Career::plus), this::warn);
                saved(stored, changes.size());
            } catch (UserError failure) {
                warn(failure.getMessage() + " Your career is unharmed, and the game will keep trying to add to it.");
            }
        }
    }

    private synchronized List<Career> waiting() {
        return List.copyOf(unsaved);
    }

    private synchronized void saved(Career stored, int changes) {
        unsaved.subList(0, changes).clear();
        Career now = unsaved.stream().reduce(stored, Career::plus);
        if (!now.equals(career)) {
            career = now;
        }
    }

    private void warn(String warning) {
        if (warned.add(warning)) {
            LOG.warn("{}", warning);
            warnings.add(warning);
        }
    }
}
