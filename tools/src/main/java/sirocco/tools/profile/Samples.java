package sirocco.tools.profile;

import java.util.Arrays;

/** Measurements of one thing, kept so that their percentiles can be read. Adding one allocates nothing. */
final class Samples {
    private final long[] values;
    private int count;

    /** Times in milliseconds. */
    record Spread(double p50, double p99, double max) {}

    Samples(int capacity) {
        values = new long[capacity];
    }

    void add(long value) {
        values[count++] = value;
    }

    int count() {
        return count;
    }

    long get(int index) {
        return values[index];
    }

    /** The value that this share of the samples does not exceed, leaving out the first few. */
    long percentile(double share, int skipped) {
        long[] sorted = Arrays.copyOfRange(values, skipped, count);
        Arrays.sort(sorted);
        return sorted[Math.max(0, (int) Math.ceil(share * sorted.length) - 1)];
    }

    long median() {
        return percentile(0.5, 0);
    }

    Spread spread() {
        return new Spread(millis(median()), millis(percentile(0.99, 0)), millis(percentile(1, 0)));
    }

    static double millis(long nanos) {
        return Math.round(nanos / 1e4) / 100.0;
    }
}
