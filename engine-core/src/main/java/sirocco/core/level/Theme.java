package sirocco.core.level;

/** The kind of place that a level is dressed as. Levels store the ordinal, so a new theme goes last. */
public enum Theme {
    MEDINA,
    HARBOUR,
    VILLAGE
}
