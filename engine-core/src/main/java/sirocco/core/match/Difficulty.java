package sirocco.core.match;

/** How well the bots play. */
public enum Difficulty {
    EASY,
    NORMAL,
    HARD,
    VETERAN
}
