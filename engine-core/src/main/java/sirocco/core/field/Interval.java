package sirocco.core.field;

/** A least and a most. A file gives {@code [least, most]}, or one number for both. */
public record Interval(int least, int most) {}
