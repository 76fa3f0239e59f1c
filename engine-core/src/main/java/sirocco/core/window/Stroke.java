package sirocco.core.window;

import org.jspecify.annotations.Nullable;

/** One press of a key, or one typed letter. */
public final class Stroke {
    /** The key, or null where this is a letter. */
    public @Nullable Key key;

    /** The code point typed, or zero where this is a key. */
    public int letter;

    /** Whether the system repeated a key that is held down. */
    public boolean repeat;

    public boolean shift;

    /** Whether this is the system's shortcut for pasting, or for copying, in the player's keyboard layout. */
    public boolean paste;

    public boolean copy;

    /** Whether this is Alt+Enter, or macOS's Ctrl+Cmd+F. */
    public boolean fullScreen;

    /** Where the pointer was, in pixels of the picture. */
    public float x;

    public float y;
}
