package sirocco.ui.career;

import java.time.LocalDate;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Where the ui gets the career from.
 *
 * @param background runs the saves, one at a time
 * @param today gives the player's date
 * @param offersCourse whether this run began at the menu, where a new player is offered the course
 */
public record CareerSupply(CareerStore store, Executor background, Supplier<LocalDate> today, boolean offersCourse) {}
