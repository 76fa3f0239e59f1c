package sirocco.app.wiring;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import sirocco.core.level.NamedLevel;
import sirocco.core.level.TownCode;
import sirocco.world.Maps;

/** Loads the map that a person names. Logic has no clock, so this is where {@code random} becomes a town. */
public final class MapSource {
    /** A server that stays on one town asks for it before every match. */
    private static volatile @Nullable NamedLevel lastTown;

    private MapSource() {}

    /** The same name, unless it asks for a random town: then a new town's code each time. */
    public static String settle(String map) {
        return TownCode.settle(map, Instant.now().toEpochMilli() + System.nanoTime());
    }

    public static NamedLevel load(String map) {
        String name = settle(map);
        if (!Maps.isTown(name)) {
            return Maps.load(name);
        }
        NamedLevel town = lastTown;
        if (town == null || !town.name().equals(TownCode.parse(name).toString())) {
            town = Maps.load(name);
            lastTown = town;
        }
        return town;
    }
}
