package sirocco.net.server;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import sirocco.net.match.Summary;

/** The summaries of a server's matches, in the order in which they began. */
final class Results {
    private final SortedMap<Long, Summary> ended = new TreeMap<>();
    private long begun;

    /** Gives a match its place in the order. */
    synchronized long begin() {
        return begun++;
    }

    synchronized void end(long order, Summary summary) {
        ended.put(order, summary);
    }

    synchronized int running() {
        return (int) (begun - ended.size());
    }

    synchronized int count() {
        return ended.size();
    }

    synchronized List<Summary> all() {
        return List.copyOf(ended.values());
    }
}
