package sirocco.core.session;

/**
 * A stretch of the replay that is being watched, to be saved as a video.
 *
 * @param chase whether it is seen from behind the player, and not through their eyes
 */
public record ClipOrder(int from, int to, String player, boolean chase, boolean hud) {}
