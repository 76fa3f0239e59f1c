package sirocco.core.view;

/** The part of a live match's end that is on show. They come in this order, with at most one of the two replays. */
public enum Finale {
    /** The match goes on, or is a replay file. */
    NONE,
    /** The result, over the scene in which it fell. */
    VERDICT,
    FINAL_KILL,
    BEST_PLAY,
    /** The best three, posed in the town. It lasts until the next match. */
    PODIUM;

    public static final int PODIUM_PLACES = 3;

    /** How far the second and the third stand from the middle of the picture, in heights of the picture. */
    private static final float SIDE_STEP = 0.28f;

    /** Where a place, counted from zero, stands: in heights of the picture to the right of its middle. */
    public static float across(int place) {
        return place == 0 ? 0 : place == 1 ? -SIDE_STEP : SIDE_STEP;
    }
}
