package sirocco.physics;

import org.jspecify.annotations.Nullable;
import sirocco.core.level.FixturePhase;
import sirocco.core.state.MatchState;

/** Where rays and sweeps look up what has become of each fixture. Until it follows a state, all are whole. */
final class FixturePhases {
    private @Nullable MatchState state;

    void follow(MatchState followed) {
        state = followed;
    }

    FixturePhase of(int fixture) {
        return state == null ? FixturePhase.WHOLE : state.fixture(fixture).phase();
    }
}
