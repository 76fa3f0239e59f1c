package sirocco.core.match;

import sirocco.core.config.Config;
import sirocco.core.random.Lehmer;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;

/** What the logic subsystems of one simulation are built around: its setup and its state. */
public final class Match {
    public final MatchSetup setup;
    public final MatchState state;

    private int predicted = Config.NOBODY;

    public Match(MatchSetup setup) {
        this.setup = setup;
        state = new MatchState(setup.logic().layout());
        state.match.set(MatchField.SEED, setup.seed());
        state.match.set(MatchField.LEHMER, Lehmer.start(setup.seed()));
    }

    /** Whether this tick is a client's guess. A guess settles no damage, spawns nobody and scores nothing. */
    public boolean predicting() {
        return predicted != Config.NOBODY;
    }

    /** Whether this tick runs a slot's body, weapons and projectiles: all of them, or in a guess the local one. */
    public boolean runs(int slot) {
        return predicted == Config.NOBODY || predicted == slot;
    }

    void predictOnly(int slot) {
        predicted = slot;
    }
}
