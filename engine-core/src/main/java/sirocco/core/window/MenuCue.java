package sirocco.core.window;

/** Something in the menus or the HUD that should be heard. */
public enum MenuCue {
    /** The focus moved. */
    MOVE,
    /** A value changed. */
    ADJUST,
    CONFIRM,
    BACK,
    ERROR,
    /** A line of chat arrived. */
    MESSAGE,
    /** One of a countdown's last seconds began. */
    COUNT,
    /** A countdown ended. */
    GO
}
