package sirocco.core.registry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sirocco.core.bus.EventBus;
import sirocco.core.bus.Query;
import sirocco.core.bus.Subscription;
import sirocco.core.bus.Topic;
import sirocco.core.random.Xoshiro;

/** What a subsystem is given when it starts: the bus, and a generator of its own. */
public final class Context {
    private final EventBus bus;
    private final Xoshiro random;
    private final List<Subscription> subscriptions = new ArrayList<>();

    Context(EventBus bus, Xoshiro random) {
        this.bus = bus;
        this.random = random;
    }

    public EventBus bus() {
        return bus;
    }

    public Xoshiro random() {
        return random;
    }

    /** Listens until the subsystem stops. */
    public <T> void on(Topic<T> topic, Consumer<? super T> listener) {
        subscriptions.add(bus.on(topic, listener));
    }

    /** Answers a query until the subsystem stops. */
    public <T> void answer(Query<T> query, Consumer<? super T> responder) {
        subscriptions.add(bus.answer(query, responder));
    }

    void close() {
        subscriptions.forEach(Subscription::cancel);
        subscriptions.clear();
    }
}
