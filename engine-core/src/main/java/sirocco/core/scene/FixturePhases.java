package sirocco.core.scene;

import java.util.Arrays;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.LevelLimits;

/** The phase in which each of a level's fixtures is shown, by its place in the level's list. */
public final class FixturePhases {
    private final FixturePhase[] phases = new FixturePhase[LevelLimits.FIXTURES];

    private final float[] swings = new float[LevelLimits.FIXTURES];

    /** All are whole and shut. */
    public FixturePhases() {
        clear();
    }

    public FixturePhase phase(int fixture) {
        return phases[fixture];
    }

    public void show(int fixture, FixturePhase phase) {
        phases[fixture] = phase;
    }

    /** How far a door stands open: from -1, inward, to 1, outward. */
    public float swing(int fixture) {
        return swings[fixture];
    }

    public void swing(int fixture, float share) {
        swings[fixture] = share;
    }

    void clear() {
        Arrays.fill(swings, 0);
        Arrays.fill(phases, FixturePhase.WHOLE);
    }
}
