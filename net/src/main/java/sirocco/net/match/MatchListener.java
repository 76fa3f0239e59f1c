package sirocco.net.match;

import sirocco.core.match.MatchSetup;

/** Hears of a server's matches on the threads that run them, so it must not wait for anything. */
public interface MatchListener {
    /** @param room from 1, as {@code join --match} counts */
    void began(int room, MatchSetup setup);

    /**
     * @param order how many matches began on the server before this one
     * @param decided whether it was played to its end
     */
    void ended(int room, long order, Summary summary, boolean decided);
}
