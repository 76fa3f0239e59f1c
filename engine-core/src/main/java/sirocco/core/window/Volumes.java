package sirocco.core.window;

/**
 * The sound settings in force. Each level is a slider's position from 0 to 1; the others are under the master.
 *
 * @param effects guns, steps, impacts and all else that happens in the match
 * @param ambience wind and the town
 * @param cues hit, kill and menu cues
 * @param music that of the menus, a match's last minute and its end
 * @param radio the team's call-outs
 */
public record Volumes(
        float master, float effects, float ambience, float cues, float music, float radio, Output output) {
    public static final Volumes DEFAULT = new Volumes(0.8f, 1, 1, 1, 1, 1, Output.AUTO);

    /** What the player listens on. Headphones get HRTF; {@code AUTO} leaves it to what the device reports. */
    public enum Output {
        AUTO,
        HEADPHONES,
        SPEAKERS
    }
}
