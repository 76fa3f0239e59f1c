package sirocco.core.level;

/** A part of the level with the name that players call it by. */
public record Area(String name, Space space, Bounds bounds) {}
