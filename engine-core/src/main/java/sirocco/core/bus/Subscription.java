package sirocco.core.bus;

/** The handle that ends a listener or a responder. Cancelling twice is harmless. */
@FunctionalInterface
public interface Subscription {
    void cancel();
}
