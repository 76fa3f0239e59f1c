package sirocco.core.bus;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Delivers events and queries at once, on the caller's thread, without allocating. */
public final class EventBus {
    /** The most topics that the vocabulary may hold. */
    public static final int CAPACITY = 128;

    private static final Logger LOG = LoggerFactory.getLogger(EventBus.class);

    private final boolean strict;

    /** Each array is replaced, never changed, so that an emit in progress is not disturbed. */
    private final Listener[][] listeners = new Listener[CAPACITY][0];

    private final @Nullable Consumer<?>[] responders = new Consumer<?>[CAPACITY];

    private EventBus(boolean strict) {
        this.strict = strict;
    }

    /** A bus on which a listener's failure is thrown from {@link #emit}, after the other listeners have run. */
    public static EventBus forLogic() {
        return new EventBus(true);
    }

    /** A bus on which a listener's failure is logged once, and the game goes on. */
    public static EventBus forPresentation() {
        return new EventBus(false);
    }

    public <T> Subscription on(Topic<T> topic, Consumer<? super T> listener) {
        return add(topic, new Listener(listener, false));
    }

    public <T> Subscription once(Topic<T> topic, Consumer<? super T> listener) {
        return add(topic, new Listener(listener, true));
    }

    public <T> void off(Topic<T> topic, Consumer<? super T> listener) {
        for (Listener entry : listeners[topic.index()]) {
            if (entry.action.equals(listener)) {
                remove(topic, entry);
            }
        }
    }

    /** Calls the listeners in the order in which they subscribed. */
    public <T> void emit(Topic<T> topic, T payload) {
        RuntimeException firstFailure = null;
        for (Listener listener : listeners[topic.index()]) {
            if (listener.removed) {
                continue;
            }
            if (listener.once) {
                remove(topic, listener);
            }
            try {
                deliver(listener.action, payload);
            } catch (RuntimeException failure) {
                if (!strict) {
                    listener.report(topic, failure);
                } else if (firstFailure == null) {
                    firstFailure = failure;
                }
            }
        }
        if (firstFailure != null) {
            throw new IllegalStateException("A listener of " + topic.name() + " failed: " + firstFailure, firstFailure);
        }
    }

    public <T> Subscription answer(Query<T> query, Consumer<? super T> responder) {
        if (answers(query)) {
            throw new IllegalStateException(query.name() + " has a responder already");
        }
        responders[query.index()] = responder;
        return () -> {
            if (responder.equals(responders[query.index()])) {
                responders[query.index()] = null;
            }
        };
    }

    /** Whether this assembly of subsystems has a responder; a headless game has none for the renderer's queries. */
    public boolean answers(Query<?> query) {
        return responders[query.index()] != null;
    }

    /** Has the responder fill {@code payload}, and returns it. */
    public <T> T ask(Query<T> query, T payload) {
        Consumer<?> responder = responders[query.index()];
        if (responder == null) {
            throw new IllegalStateException("No subsystem answers " + query.name());
        }
        deliver(responder, payload);
        return payload;
    }

    @SuppressWarnings("unchecked") // The topic's type was checked when the consumer was registered.
    private static <T> void deliver(Consumer<?> consumer, T payload) {
        ((Consumer<T>) consumer).accept(payload);
    }

    private Subscription add(Topic<?> topic, Listener listener) {
        Listener[] present = listeners[topic.index()];
        Listener[] grown = Arrays.copyOf(present, present.length + 1);
        grown[present.length] = listener;
        listeners[topic.index()] = grown;
        return () -> remove(topic, listener);
    }

    private void remove(Topic<?> topic, Listener listener) {
        listener.removed = true;
        listeners[topic.index()] = Arrays.stream(listeners[topic.index()])
                .filter(entry -> !entry.removed)
                .toArray(Listener[]::new);
    }

    private static final class Listener {
        private final Consumer<?> action;
        private final boolean once;
        private boolean removed;
        private boolean reported;

        Listener(Consumer<?> action, boolean once) {
            this.action = action;
            this.once = once;
        }

        void report(Topic<?> topic, RuntimeException failure) {
            if (!reported) {
                reported = true;
                LOG.error("A listener of {} failed; its later failures are not logged", topic.name(), failure);
            }
        }
    }
}
