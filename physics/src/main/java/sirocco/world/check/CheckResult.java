package sirocco.world.check;

import java.util.List;

/**
 * The outcome of one check.
 *
 * @param reached the figure that the level came to
 * @param bar the figure that it must come to
 * @param faults what is wrong and where; none if it passed
 */
public record CheckResult(String name, String reached, String bar, List<Fault> faults) {
    /** @param other the second place of a fault that has two, such as a sight line; otherwise the same as {@code at} */
    public record Fault(String what, MapPoint at, MapPoint other) {
        Fault(String what, MapPoint at) {
            this(what, at, at);
        }
    }

    /** A check whose figure is the number of its faults. */
    static CheckResult counting(String name, List<Fault> faults) {
        return new CheckResult(name, String.valueOf(faults.size()), "none", List.copyOf(faults));
    }

    public boolean passed() {
        return faults.isEmpty();
    }
}
