package sirocco.core.event;

import sirocco.core.math.Vec;

/** A cast entered one of its phases. The point is where the phase acts. */
public final class SkillPhase extends MatchEvent {
    public int skill;

    /** The index in the skill's phases; zero is the start of the cast. */
    public int phase;

    public final Vec direction = new Vec();
}
