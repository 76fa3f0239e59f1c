package sirocco.net.stats;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sirocco.core.match.MatchSetup;
import sirocco.core.state.MatchField;
import sirocco.net.match.MatchListener;
import sirocco.net.match.Summary;
import sirocco.net.sealing.TickSealer;

/** Counts a server's matches, and keeps the summaries of the last to begin, in that order. */
public final class Results {
    /** So that a server's memory stays flat. The rest are the listener's to keep. */
    static final int KEPT = 256;

    private final NavigableMap<Long, Summary> newest = new TreeMap<>();
    private @Nullable MatchListener listener;
    private long begun;
    private int ended;

    public synchronized void tell(MatchListener newListener) {
        listener = newListener;
    }

    /** Gives a match its place in the order. */
    public synchronized long begin(int room, MatchSetup setup) {
        if (listener != null) {
            listener.began(room, setup);
        }
        return begun++;
    }

    public synchronized void end(int room, long order, TickSealer match) {
        Summary summary = match.summary();
        ended++;
        newest.put(order, summary);
        if (newest.size() > KEPT) {
            newest.pollFirstEntry();
        }
        if (listener != null) {
            listener.ended(room, order, summary, match.state().match.is(MatchField.OVER_AT));
        }
    }

    public synchronized int running() {
        return (int) (begun - ended);
    }

    public synchronized int count() {
        return ended;
    }

    public synchronized List<Summary> newest() {
        return List.copyOf(newest.values());
    }
}
