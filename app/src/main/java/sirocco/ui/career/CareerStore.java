package sirocco.ui.career;

import java.util.function.Consumer;

/** Where a career is kept. Either call may take long, and says through {@code warn} what the player should know. */
public interface CareerStore {
    /** @throws UserError if it cannot be reached */
    Career read(Consumer<String> warn);

    /**
     * Adds a change to the career as it is stored just now, and returns the sum.
     *
     * @throws UserError if nothing was changed
     */
    Career add(Career change, Consumer<String> warn);
}
