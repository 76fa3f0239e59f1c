package sirocco.core.registry;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** Sorts subsystems so that each follows those it needs, with ties broken by id. */
final class StartOrder {
    private StartOrder() {}

    static List<Subsystem> of(List<? extends Subsystem> subsystems) {
        SortedMap<String, Subsystem> waiting = new TreeMap<>();
        for (Subsystem subsystem : subsystems) {
            if (waiting.put(subsystem.id(), subsystem) != null) {
                throw new IllegalArgumentException("Two subsystems have the id " + subsystem.id());
            }
        }
        Set<String> started = new TreeSet<>();
        List<Subsystem> order = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Subsystem next = waiting.values().stream()
                    .filter(subsystem -> started.containsAll(subsystem.needs()))
                    .findFirst()
                    .orElseThrow(() -> blocked(waiting, started));
            waiting.remove(next.id());
            started.add(next.id());
            order.add(next);
        }
        return order;
    }

    /** Follows unmet needs from the first waiting subsystem until the chain repeats or leads nowhere. */
    private static IllegalArgumentException blocked(SortedMap<String, Subsystem> waiting, Set<String> started) {
        List<String> chain = new ArrayList<>();
        String id = waiting.firstKey();
        Subsystem link = waiting.get(id);
        while (link != null && !chain.contains(id)) {
            chain.add(id);
            id = link.needs().stream()
                    .filter(need -> !started.contains(need))
                    .findFirst()
                    .orElseThrow();
            link = waiting.get(id);
        }
        chain.add(id);
        String fault = link == null ? "Subsystem " + id + " is missing: " : "Subsystems form a cycle: ";
        return new IllegalArgumentException(fault + String.join(" -> ", chain));
    }
}
