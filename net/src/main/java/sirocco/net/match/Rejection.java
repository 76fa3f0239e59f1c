package sirocco.net.match;

/** Packets from one player that the server threw away for one reason, in the second up to a tick. */
public record Rejection(int tick, int slot, Reason reason, int count) {
    /** Why a packet was thrown away. Their order is part of the replay format. */
    public enum Reason {
        /** It did not follow the format. */
        MALFORMED,
        /** It held an input that no keyboard makes. */
        OUT_OF_RANGE,
        /** It held inputs for another slot. */
        OTHER_PLAYER,
        /** It held inputs for ticks far ahead of the clock, or came in a flood. */
        TOO_FAST,
        /** It claimed more lag than the server had measured. */
        FALSE_LAG
    }
}
