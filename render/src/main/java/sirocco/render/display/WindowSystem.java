package sirocco.render.display;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What gives a program its windows. Asking for it loads no native library. */
public enum WindowSystem {
    WINDOWS,
    MACOS,
    X11,
    WAYLAND;

    /** Whether this process has a desktop to open a window on. */
    public static boolean present() {
        return !offered().isEmpty();
    }

    static List<WindowSystem> offered() {
        return offered(System.getProperty("os.name"), System.getenv());
    }

    /** Those to try, best first. X11 goes before Wayland: there a window can have an icon, a place and decorations. */
    public static List<WindowSystem> offered(String os, Map<String, String> environment) {
        if (os.startsWith("Windows")) {
            return List.of(WINDOWS);
        }
        if (os.startsWith("Mac")) {
            return List.of(MACOS);
        }
        return Stream.of(X11, WAYLAND)
                .filter(system -> !environment
                        .getOrDefault(system == X11 ? "DISPLAY" : "WAYLAND_DISPLAY", "")
                        .isEmpty())
                .toList();
    }

    /** Whether windows are measured in pixels. The others measure in points, and scale for a dense monitor themselves. */
    public boolean measuresInPixels() {
        return this == WINDOWS || this == X11;
    }
}
