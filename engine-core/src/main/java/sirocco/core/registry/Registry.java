package sirocco.core.registry;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.loop.Time;
import sirocco.core.random.Xoshiro;

/** Runs a set of subsystems on one bus: a full game, a headless client or a bare simulation. */
public final class Registry implements AutoCloseable {
    private final Subsystem[] subsystems;
    private final List<Context> contexts = new ArrayList<>();

    private Registry(List<Subsystem> order) {
        subsystems = order.toArray(Subsystem[]::new);
    }

    /** Starts the subsystems in order. If one fails, those before it are stopped again. */
    public static Registry start(EventBus bus, long seed, List<? extends Subsystem> subsystems) {
        Registry registry = new Registry(StartOrder.of(subsystems));
        for (Subsystem subsystem : registry.subsystems) {
            // Keyed by id, so that adding a subsystem leaves the draws of the others alone.
            Context context = new Context(bus, new Xoshiro(seed ^ subsystem.id().hashCode()).fork());
            try {
                subsystem.start(context);
            } catch (RuntimeException failure) {
                context.close();
                registry.close();
                throw failure;
            }
            registry.contexts.add(context);
        }
        return registry;
    }

    public void input(Time time) {
        for (Subsystem subsystem : subsystems) {
            subsystem.input(time);
        }
    }

    /** Runs one fixed step. */
    public void tick() {
        for (Subsystem subsystem : subsystems) {
            subsystem.beginTick();
        }
        for (Subsystem subsystem : subsystems) {
            subsystem.fixedUpdate();
        }
    }

    public void update(Time time) {
        for (Subsystem subsystem : subsystems) {
            subsystem.update(time);
        }
    }

    public void lateUpdate(Time time) {
        for (Subsystem subsystem : subsystems) {
            subsystem.lateUpdate(time);
        }
    }

    public void render(Time time) {
        for (Subsystem subsystem : subsystems) {
            subsystem.render(time);
        }
    }

    public void endInput() {
        for (Subsystem subsystem : subsystems) {
            subsystem.endInput();
        }
    }

    /** Stops the subsystems in reverse order. One that fails does not keep the rest from stopping. */
    @Override
    public void close() {
        if (contexts.isEmpty()) {
            return;
        }
        int last = contexts.size() - 1;
        Context context = contexts.remove(last);
        try {
            subsystems[last].stop();
        } finally {
            context.close();
            close();
        }
    }
}
