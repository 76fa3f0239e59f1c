package sirocco.render.window;

import sirocco.core.window.WindowOptions;
import sirocco.render.display.WindowSystem;

/** How a window is made to cover a monitor. */
enum Cover {
    NONE,

    /** A bare window of the monitor's size, which only Windows lifts over its taskbar. */
    UNDECORATED,

    /** Hides macOS's menu bar and Dock. Its other full screen would stay above the program that is switched to. */
    SOFT,

    /** The window manager's own full screen. It stays when another program comes to the front. */
    SHARED,

    /** Takes the monitor, and is minimised to give it back. */
    EXCLUSIVE;

    static Cover of(WindowOptions.Style style, WindowSystem system) {
        return switch (style) {
            case WINDOWED -> NONE;
            case BORDERLESS ->
                switch (system) {
                    case WINDOWS -> UNDECORATED;
                    case MACOS -> SOFT;
                    case X11, WAYLAND -> SHARED;
                };
            // Wayland never lends a monitor, so there is nothing to give back.
            case FULLSCREEN -> system == WindowSystem.WAYLAND ? SHARED : EXCLUSIVE;
        };
    }
}
