package sirocco.render.window;

import java.util.Locale;
import java.util.stream.Collectors;
import sirocco.render.display.Glfw;

/** Describes the desktop for a report, without opening a window. */
public final class MonitorSurvey {
    private MonitorSurvey() {}

    /** @throws UserError where the window system does not answer */
    public static String describe() {
        try (Glfw glfw = new Glfw()) {
            return Monitor.connected().stream()
                    .map(monitor -> String.format(
                            Locale.ROOT,
                            "; %s, %dx%d, %s, scale %.2f",
                            monitor.name(),
                            monitor.bounds().width(),
                            monitor.bounds().height(),
                            monitor.refreshRate() > 0 ? monitor.refreshRate() + " Hz" : "unknown rate",
                            monitor.scale()))
                    .collect(Collectors.joining("", glfw.system().name(), ""));
        }
    }
}
