package sirocco.world;

/** The points of the compass, as the southern half of the town sees them. */
enum Bearing {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    int degrees() {
        return ordinal() * 90;
    }

    /** Whether a wall that faces this way runs along X. */
    boolean runsAlongX() {
        return this == NORTH || this == SOUTH;
    }
}
