package sirocco.core.level;

/** Small suits 2 to 6 players, medium 8 to 12 and large 14 to 20. Each has spawns for 20. */
public enum TownSize {
    SMALL,
    MEDIUM,
    LARGE
}
