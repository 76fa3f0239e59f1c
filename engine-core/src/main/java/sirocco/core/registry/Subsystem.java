package sirocco.core.registry;

import java.util.List;
import sirocco.core.loop.Time;

/**
 * One part of the game. It talks to the others over the bus alone. Within each phase subsystems run in the order in
 * which they started. Logic uses only the two tick phases.
 */
public interface Subsystem {
    String id();

    /** The ids of the subsystems that must start, and run, before this one. */
    default List<String> needs() {
        return List.of();
    }

    void start(Context context);

    /** Gathers the frame's keys, mouse movement and packets. */
    default void input(Time time) {}

    /** Runs at the start of a tick, before any subsystem's {@link #fixedUpdate}. */
    default void beginTick() {}

    /** Runs once a tick. */
    default void fixedUpdate() {}

    default void update(Time time) {}

    default void lateUpdate(Time time) {}

    default void render(Time time) {}

    /** Forgets the frame's input. */
    default void endInput() {}

    /** Frees what {@link #start} took. Subscriptions made through the context end by themselves. */
    default void stop() {}
}
