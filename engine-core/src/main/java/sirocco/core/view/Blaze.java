package sirocco.core.view;

import sirocco.core.config.Config;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.state.FixtureRow;

/** How fiercely a fixture burns, so that its flames and their sound keep together. */
public final class Blaze {
    /** A car's wreck starts at this share of a whole fire, and burns out in so many seconds. */
    private static final float WRECK = 0.75f;

    private static final float WRECK_SECONDS = 14;

    private Blaze() {}

    /** From 0 to 1, for the fixture at this place in the level's list. */
    public static float strength(Snapshot snapshot, int fixture) {
        FixtureRow row = snapshot.fixture(fixture);
        if (row.phase() == FixturePhase.BROKEN
                && snapshot.setup.level().fixtures().get(fixture).kind() == Fixture.Kind.CAR) {
            float age = (float) Math.max(0, snapshot.fixtureState().tick() - row.dueAt()) / Config.TICK_RATE;
            return WRECK * Math.max(0, 1 - age / WRECK_SECONDS);
        }
        return row.phase() == FixturePhase.BURNING ? 1 : 0;
    }
}
