package sirocco.core.query;

import sirocco.core.math.Vec;

/** A ray against the hit shapes of living players, posed as the shooter saw them. The level does not stop it. */
public final class BodyRay {
    /** The parts of a body that take damage differently. */
    public enum Part {
        HEAD,
        BODY,
        LIMB
    }

    public final Vec origin = new Vec();

    /** A unit vector. */
    public final Vec direction = new Vec();

    public int range;

    /** A bit for each slot that the ray passes through. */
    public int ignored;

    /** How many ticks back the poses are taken from; zero is where players stand now. */
    public int lag;

    /** The nearest player hit, or nobody. A tie goes to the lower slot. */
    public int victim;

    public int distance;
    public Part part = Part.BODY;
}
