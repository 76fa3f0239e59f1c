package sirocco.core.level;

/**
 * One piece of the street's kit, for the renderer to dress. It stands on its point, turned by its yaw.
 *
 * @param kind the name of the piece
 * @param variant picks among the piece's looks
 */
public record Placement(String kind, int x, int y, int z, int yaw, int width, int height, int depth, int variant) {}
