package sirocco.core.content;

/** Something that a hit does to its targets besides damage. */
public record OnHit(Kind kind, int value) {
    /** What it does, and so what the value is. */
    public enum Kind {
        /** The value is ticks. */
        STUN,
        /** The value is a buff's id. */
        APPLY_BUFF,
        /** The value is points of health. */
        HEAL,
        /** The value is points of armour. */
        ARMOUR
    }
}
