package sirocco.core.session;

import java.util.List;

/** Where the viewer stands in a replay. */
public final class Timeline {
    /** A mark on the timeline. */
    public record Kill(int tick, int killer, int victim) {}

    public int tick;
    public int firstTick;
    public int lastTick;

    /** Seeking is quick up to this tick, and {@link #kills} is complete up to it. */
    public int indexedTick;

    public float speed = 1;
    public List<Kill> kills = List.of();

    /** Where and how the file is damaged, or empty. */
    public String damage = "";
}
