package sirocco.core.event;

import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.math.Vec;

/**
 * A fixture entered a phase, or withstood a blow. The point is where it was struck, or else its middle. The actor may be nobody, and the
 * counter is made of the fixture's number and its count of changes.
 */
public final class FixtureChange extends MatchEvent {
    /** Its place in the level's list. */
    public int fixture;

    public Fixture.Kind kind = Fixture.Kind.PANE;
    public FixturePhase phase = FixturePhase.BROKEN;

    /** Whether a door was barged, or a blast did it. */
    public boolean forced;

    /** Whether it only took a blow of a gun, and was in its phase before. */
    public boolean withstood;

    /** The unit direction in which it was pushed. */
    public final Vec direction = new Vec();
}
