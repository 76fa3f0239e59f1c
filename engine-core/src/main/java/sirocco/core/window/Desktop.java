package sirocco.core.window;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What the window knows of the player's computer. */
public final class Desktop {
    /** The graphics card and driver that draw the game. */
    public String renderer = "";

    public final List<String> monitors = new ArrayList<>();

    /** What the player's keyboard layout has on each key that types something. */
    public final Map<Key, String> keyCaps = new EnumMap<>(Key.class);
}
