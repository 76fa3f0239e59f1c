package sirocco.core.match;

/** A way in which an algorithm once worked. New matches have none, and an old replay switches on those that it needs. */
public enum OldBehaviour {
    /** An input can hold both lean buttons, so the coder needs room for every set of buttons. */
    CODES_BOTH_LEANS,

    /** A loadout in a sealed tick has no lists of attachments. */
    CODES_BARE_LOADOUTS,
    /** The hit shapes are stouter, and do not move with the stride. */
    HITS_STIFF_BODIES,
    /** Captures are not counted, since a checkpoint has no room for the count. */
    COUNTS_NO_CAPTURES
}
