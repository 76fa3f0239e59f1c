package sirocco.physics;

import org.jspecify.annotations.Nullable;
import sirocco.core.level.FixturePhase;
import sirocco.core.state.MatchState;

/** Where rays and sweeps look up what has become of each fixture. Until it follows a state, all are in one phase. */
final class PhaseLookup {
    private final FixturePhase assumed;
    private @Nullable MatchState state;

    PhaseLookup(FixturePhase assumed) {
        this.assumed = assumed;
    }

    void follow(MatchState followed) {
        state = followed;
    }

    FixturePhase of(int fixture) {
        return state == null ? assumed : state.fixture(fixture).phase();
    }
}
