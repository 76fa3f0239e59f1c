package sirocco.fx.sculpt;

import sirocco.core.config.Preset;

/** How finely a thing is made, from a speck across the square to something held before the eyes. */
public enum SculptDetail {
    FAR,
    COARSE,
    MEDIUM,
    FINE;

    /** The detail of the weapon in hand on a preset. */
    public static SculptDetail inHand(Preset preset) {
        return switch (preset) {
            case LOW -> COARSE;
            case MEDIUM -> MEDIUM;
            case HIGH, ULTRA -> FINE;
        };
    }

    public boolean atLeast(SculptDetail other) {
        return compareTo(other) >= 0;
    }

    /** One of four numbers, given from far to fine. */
    public int pick(int far, int coarse, int medium, int fine) {
        return switch (this) {
            case FAR -> far;
            case COARSE -> coarse;
            case MEDIUM -> medium;
            case FINE -> fine;
        };
    }
}
