package sirocco.core.window;

/** The system's clipboard, read or replaced. */
public final class Clipboard {
    /** Whether to put {@link #text} on the clipboard, rather than fill it from there. */
    public boolean write;

    public String text = "";
}
