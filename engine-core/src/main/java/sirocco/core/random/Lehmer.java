package sirocco.core.random;

/** The generator of logic. Its whole state is one number, which lives in the match state. */
public final class Lehmer {
    private static final long MULTIPLIER = 279_470_273L;
    private static final long MODULUS = 0xfffffffbL;

    private Lehmer() {}

    /** The first state for a seed. It is never zero, where the generator would stay for ever. */
    public static long start(long seed) {
        return 1 + seed % (MODULUS - 1);
    }

    public static long next(long state) {
        return state * MULTIPLIER % MODULUS;
    }
}
