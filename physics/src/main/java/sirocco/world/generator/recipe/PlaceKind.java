package sirocco.world.generator.recipe;

import sirocco.core.level.Space;

/** The kinds of place in a town. Each has its own names and paving. */
public enum PlaceKind {
    SQUARE(Space.OPEN),
    YARD(Space.OPEN),
    STREET(Space.STREET),
    ALLEY(Space.ALLEY),
    /** Along the sea, or above the valley. */
    PROMENADE(Space.OPEN),
    /** It ends at a parapet over a lower place. */
    OVERLOOK(Space.STREET);

    public final Space space;

    PlaceKind(Space space) {
        this.space = space;
    }
}
