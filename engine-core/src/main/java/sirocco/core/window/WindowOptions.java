package sirocco.core.window;

/**
 * How the window is shown.
 *
 * @param monitor counted from 0, the primary one, which also stands in for one that is missing
 * @param width of a {@link Style#WINDOWED} window, in the system's points
 * @param exactSize whether that size is taken as it is: neither scaled for a dense monitor nor shrunk to fit a small one
 * @param highDensity whether to draw every pixel on macOS and Wayland, rather than one for each point. It is read only as
 *     the window opens
 * @param frameCap the most frames a second, or 0 for no limit
 */
public record WindowOptions(
        Style style,
        int monitor,
        int width,
        int height,
        boolean exactSize,
        boolean highDensity,
        boolean vsync,
        int frameCap) {
    /** How much of the monitor the window takes. */
    public enum Style {
        WINDOWED,
        /** Covers the monitor, and stays when another program comes to the front. */
        BORDERLESS,
        FULLSCREEN
    }
}
