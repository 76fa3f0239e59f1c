package sirocco.fx.gun;

/**
 * How a gun's works move.
 *
 * @param travel the millimetres that the bolt goes back
 * @param wellLean the degrees by which the magazine leans its top forward
 * @param kick the recoil, where a rifle's is 1
 * @param caseLength the millimetres of a spent case
 */
public record BoltMotion(Kind kind, float travel, float wellLean, float kick, float caseLength) {
    /** How the first round is chambered after an empty magazine. */
    public enum Kind {
        /** The bolt stays back until a catch is pressed. */
        CATCH,
        /** A handle is pulled and let go. */
        HANDLE
    }
}
