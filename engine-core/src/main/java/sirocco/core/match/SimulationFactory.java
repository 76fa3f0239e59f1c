package sirocco.core.match;

import sirocco.core.level.Level;

/** Assembles simulations for {@code net}, which may not know the subsystems in them. Any thread may call it. */
public interface SimulationFactory {
    /** Logic alone: a client's states, a replay, a kill cam. */
    Simulation logic(MatchSetup setup);

    /** Logic with a responder for {@code ai:inputs}: the server's simulation. */
    Simulation withBots(MatchSetup setup);

    /**
     * Builds what the simulations on a level share, which can take seconds, and returns a factory that holds on to it.
     * That factory makes a simulation on this level without delay.
     */
    default SimulationFactory preparedFor(Level level) {
        return this;
    }
}
