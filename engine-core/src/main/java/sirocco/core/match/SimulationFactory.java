package sirocco.core.match;

/** Assembles simulations for {@code net}, which may not know the subsystems in them. Any thread may call it. */
public interface SimulationFactory {
    /** Logic alone: a client's states, a replay, a kill cam. */
    Simulation logic(MatchSetup setup);

    /** Logic with a responder for {@code ai:inputs}: the server's simulation. */
    Simulation withBots(MatchSetup setup, Difficulty difficulty);
}
