package sirocco.core.level;

/** A spot where a player may start, and the team whose side of the map it is on, or -1 for neither. */
public record SpawnPoint(int x, int y, int z, int yaw, int team) {}
