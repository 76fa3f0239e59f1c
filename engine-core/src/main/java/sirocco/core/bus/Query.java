package sirocco.core.bus;

/**
 * A question with exactly one responder, which answers at once by filling the caller's payload.
 *
 * @param index its place in the vocabulary
 */
public record Query<T>(String name, Class<T> payload, int index) {}
