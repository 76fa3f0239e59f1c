package sirocco.core.level;

/**
 * One piece of the street's kit, for the renderer to dress. It stands on its point, and its front looks along its yaw.
 *
 * @param kind the name of a {@link Piece}
 * @param variant picks among the piece's looks
 */
public record Placement(String kind, int x, int y, int z, int yaw, int width, int height, int depth, int variant) {}
