package sirocco.world.plan;

/** A flat roof has a parapet. A pitched one is named by the way that its ridge runs. */
public enum RoofShape {
    FLAT,
    RIDGE_EAST_WEST,
    RIDGE_NORTH_SOUTH
}
