package sirocco.core.state;

import java.util.List;

/** Where a bomb or a flag is. A row holds the ordinal, so new states go at the end. */
public enum ObjectiveState {
    /** A flag on its base, or a bomb that nobody has been given yet. Objectives that never move stay so. */
    HOME,
    CARRIED,
    DROPPED,
    PLANTED,
    DEFUSED,
    EXPLODED;

    private static final List<ObjectiveState> ALL = List.of(values());

    public static ObjectiveState of(Row<ObjectiveField> objective) {
        return ALL.get(objective.get(ObjectiveField.STATE));
    }

    /** Whether it lies where somebody left it, and is neither carried nor at its place on the map. */
    public boolean liesLoose() {
        return this == DROPPED || this == PLANTED || this == DEFUSED;
    }
}
