package sirocco.core.session;

/**
 * How the files of {@code play --watch} stand.
 *
 * @param mistakes why the last save was not taken, a line to each; empty if it was
 */
public record WatchReport(boolean watching, String mistakes) {
    public static final WatchReport OFF = new WatchReport(false, "");
    public static final WatchReport ACCEPTED = new WatchReport(true, "");
}
