package sirocco.core.level;

/** The weather over a level. Levels store the ordinal, so a new kind goes last. */
public enum WeatherKind {
    CLEAR,
    OVERCAST,
    RAIN,
    DUST
}
