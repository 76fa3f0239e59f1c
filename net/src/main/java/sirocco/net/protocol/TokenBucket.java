package sirocco.net.protocol;

/** A token bucket: so many at once, and then so many a second. */
public final class TokenBucket {
    private final long cost;
    private final long depth;

    /** The time at which the bucket is full again. */
    private long fullAt = Long.MIN_VALUE;

    public TokenBucket(int burst, double perSecond) {
        cost = (long) (Timing.SECOND / perSecond);
        depth = cost * burst;
    }

    /** Takes one, if there is one left. */
    public boolean take(long now) {
        long after = Math.max(fullAt, now) + cost;
        if (after - now > depth) {
            return false;
        }
        fullAt = after;
        return true;
    }
}
