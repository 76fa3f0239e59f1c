package sirocco.core.bus;

/**
 * An event that any number of listeners may hear. Its payload is usually reused, so a listener copies what it keeps.
 *
 * @param index its place in the vocabulary
 */
public record Topic<T>(String name, Class<T> payload, int index) {}
