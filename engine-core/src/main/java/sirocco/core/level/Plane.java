package sirocco.core.level;

/** A face of a brush: a unit outward normal and a distance, in Q16.16. A point is behind it where n·p ≤ distance. */
public record Plane(int nx, int ny, int nz, int distance) {}
