package sirocco.world.plan;

/** The points of the compass, as the first half of a map sees them. */
public enum Bearing {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    public int degrees() {
        return ordinal() * 90;
    }

    /** Whether a wall that faces this way runs along X. */
    public boolean runsAlongX() {
        return this == NORTH || this == SOUTH;
    }

    /** Some quarter turns clockwise from this one. */
    public Bearing turned(int quarters) {
        return values()[Math.floorMod(ordinal() + quarters, values().length)];
    }
}
