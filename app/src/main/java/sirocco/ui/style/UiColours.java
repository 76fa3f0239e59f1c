package sirocco.ui.style;

/** The colours of the HUD and the menus, as 0xAARRGGBB. */
public final class UiColours {
    public static final int TEXT = 0xfff2efe8;
    public static final int SOFT = 0xc4f2efe8;
    public static final int FAINT = 0x85f2efe8;
    public static final int RULE = 0x33f2efe8;

    /** The one accent: the player, and whatever has the focus. */
    public static final int SUN = 0xfff5b040;

    public static final int NIGHT = 0xff0b0e12;
    public static final int PANEL = 0x9e0b0e12;
    public static final int SHADE = 0x660b0e12;
    public static final int GLARE = 0xfffffdf8;
    public static final int FRIEND = 0xff62bdff;

    /** Ready, and yes. */
    public static final int GO = 0xff74dd8f;

    public static final int ALARM = 0xffff5445;

    /** Red goes dark for the commonest colour blindness. This stays bright, and far from the friends' blue. */
    public static final int ALARM_COLOUR_BLIND = 0xffffe600;

    public static final int GOLD = 0xffffdc7d;
    public static final int SILVER = 0xffe2e8ee;
    public static final int BRONZE = 0xffe5a772;

    private UiColours() {}
}
