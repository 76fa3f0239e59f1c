package sirocco.core.scene;

import java.util.Arrays;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.LevelLimits;

/** The phase in which each of a level's fixtures is shown, by its place in the level's list. */
public final class FixturePhases {
    private final FixturePhase[] phases = new FixturePhase[LevelLimits.FIXTURES];

    FixturePhases() {
        clear();
    }

    public FixturePhase phase(int fixture) {
        return phases[fixture];
    }

    public void show(int fixture, FixturePhase phase) {
        phases[fixture] = phase;
    }

    void clear() {
        Arrays.fill(phases, FixturePhase.WHOLE);
    }
}
