package sirocco.core.window;

import sirocco.core.config.Config;

/** A voice that has begun, for the HUD to write out. It is sent whether or not there is a device to hear it on. */
public final class SpokenLine {
    /** The slot whose voice it is, or nobody for command's. */
    public int speaker = Config.NOBODY;

    /** Whether it is words on the radio. If not, it is a cry from where the speaker stands, and the text describes it. */
    public boolean radio;

    public String text = "";

    /** How long it is heard. */
    public float seconds;
}
