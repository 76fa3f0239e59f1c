package sirocco.ai;

import sirocco.core.level.Level;
import sirocco.core.registry.Subsystem;

/** Everywhere that a player can go in a level. It is immutable, so any number of matches and threads may share it. */
public final class Navigation {
    private Navigation() {}

    /** Surveys the level with a subsystem that answers rays and sweeps in it. */
    public static Navigation of(Level level, Subsystem physics) {
        return new Navigation();
    }
}
