package sirocco.core.level;

/** An upright cylinder to be held in domination, given by the middle of its floor. */
public record Objective(String name, int x, int y, int z, int radius) {}
