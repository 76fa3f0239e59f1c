package sirocco.tools.diff;

import java.util.Locale;

/**
 * How far two pictures may differ and still pass.
 *
 * @param levels the largest difference in a channel, out of 255, that is overlooked
 * @param share the share of the pixels that may differ by more
 */
record Tolerance(int levels, double share) {
    static final Tolerance EXACT = new Tolerance(0, 0);

    /** Rasterizers disagree along edges and in the last bits of their arithmetic, but not over whole surfaces. */
    static final Tolerance OTHER_RENDERER = new Tolerance(24, 0.02);

    String describe() {
        return equals(EXACT)
                ? "exactly"
                : String.format(
                        Locale.ROOT, "allowing %.0f %% of the pixels to differ by over %d of 255", share * 100, levels);
    }
}
