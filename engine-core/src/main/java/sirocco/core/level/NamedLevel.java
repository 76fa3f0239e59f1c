package sirocco.core.level;

/** A level with the name that players and summaries know its map by. The name is no part of the level's hash. */
public record NamedLevel(String name, Level level) {}
