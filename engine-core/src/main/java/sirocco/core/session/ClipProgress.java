package sirocco.core.session;

/** How the export of a clip stands. */
public final class ClipProgress {
    /** Set by the caller, to have the export given up. */
    public boolean cancel;

    public boolean running;

    /** The share of its frames that are drawn. */
    public float done;
}
