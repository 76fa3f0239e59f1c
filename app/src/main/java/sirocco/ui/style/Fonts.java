package sirocco.ui.style;

import sirocco.core.overlay.TextStyle;

/** The sizes and cuts of lettering. Capitals are narrowed and spaced; what players write keeps its own case. */
public final class Fonts {
    public static final TextStyle LOGO = new TextStyle(60, true, 0.3f, 1, true);
    public static final TextStyle BANNER = new TextStyle(52, true, 0.16f, 0.9f, true);
    public static final TextStyle TITLE = new TextStyle(32, true, 0.1f, 0.9f, true);
    public static final TextStyle HEADING = new TextStyle(21, true, 0.09f, 0.9f, true);
    public static final TextStyle LABEL = new TextStyle(14, true, 0.1f, 0.92f, true);
    public static final TextStyle CAPTION = new TextStyle(11.5f, true, 0.12f, 0.95f, true);

    public static final TextStyle LARGE = new TextStyle(22, true, 0, 0.96f, false);
    public static final TextStyle BODY = new TextStyle(15, false, 0.01f, 1, false);
    public static final TextStyle NAME = new TextStyle(14, true, 0.01f, 0.98f, false);
    public static final TextStyle SMALL = new TextStyle(12.5f, false, 0.015f, 1, false);

    public static final TextStyle COUNTER = new TextStyle(44, true, 0, 0.86f, false);
    public static final TextStyle FIGURE = new TextStyle(19, true, 0.01f, 0.9f, false);

    private Fonts() {}
}
