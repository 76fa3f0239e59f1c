package sirocco.ui.settings;

/** Which voices the HUD writes out. */
public enum CaptionChoice {
    OFF,
    RADIO,
    /** Cries of pain and death too. */
    ALL
}
