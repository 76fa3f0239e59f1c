package sirocco.core.loop;

import sirocco.core.config.Config;
import sirocco.core.registry.Registry;

/** Turns the clock's time into fixed steps at 120 Hz, and runs the phases of a frame in order. */
public final class Loop {
    /** The accumulator counts nanoseconds times the tick rate, in which a step is a whole number and nothing drifts. */
    private static final long STEP = Clock.NANOS_PER_SECOND;

    private final Clock clock;
    private final Registry registry;
    private final Time time = new Time();
    private long lastNanos;
    private long accumulator;

    public Loop(Clock clock, Registry registry) {
        this.clock = clock;
        this.registry = registry;
        this.lastNanos = clock.nanos();
    }

    public Time time() {
        return time;
    }

    public void frame() {
        frame(true);
    }

    /** Runs one frame. Without {@code draw} it leaves out the render phase, to pass time quickly. */
    public void frame(boolean draw) {
        int steps = advance();
        registry.input(time);
        for (int step = 0; step < steps; step++) {
            registry.tick();
        }
        registry.update(time);
        registry.lateUpdate(time);
        if (draw) {
            registry.render(time);
        }
        registry.endInput();
    }

    private int advance() {
        long now = clock.nanos();
        long dt = Math.min(now - lastNanos, Config.MAX_FRAME_NANOS);
        lastNanos = now;
        accumulator += dt * Config.TICK_RATE;
        int steps = (int) Math.min(accumulator / STEP, Config.MAX_STEPS);
        accumulator %= STEP;
        time.advance(dt, Math.min((float) accumulator / STEP, Math.nextDown(1f)));
        return steps;
    }
}
