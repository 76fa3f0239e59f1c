package sirocco.render.street;

import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.scene.FixturePhases;

/**
 * When a chunk or an instance is drawn: in a set of the phases of one fixture, or always.
 *
 * @param swing for an instance that is a door's leaf, the radians that it turns about its upright as the door opens outward
 */
public record Showing(int fixture, int phases, float swing) {
    public static final Showing ALWAYS = new Showing(Fixture.NONE, FixturePhase.ALL, 0);

    public static Showing untilBroken(int fixture) {
        return new Showing(fixture, FixturePhase.UNBROKEN, 0);
    }

    public static Showing onceBroken(int fixture) {
        return new Showing(fixture, FixturePhase.BROKEN.bit(), 0);
    }

    public boolean isShown(FixturePhases now) {
        return fixture == Fixture.NONE || now.phase(fixture).isIn(phases);
    }
}
