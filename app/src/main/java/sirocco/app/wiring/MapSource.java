package sirocco.app.wiring;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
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

    /** The same name, unless it is that of a plan file as seen from a folder: then the file's path. */
    public static String inFolder(String map, Path folder) {
        try {
            return isBuiltIn(map)
                    ? map
                    : Maps.planFile(folder.resolve(map).toString())
                            .filter(file -> !Files.isDirectory(file))
                            .map(Path::toString)
                            .orElse(map);
        } catch (InvalidPathException noFile) {
            return map;
        }
    }

    /** Refuses a name as {@link #load} would, but builds no town. */
    public static void check(String map) {
        String name = settle(map);
        if (Maps.isTown(name)) {
            TownCode.parse(name);
        } else if (!isBuiltIn(name)) {
            Maps.load(name);
        }
    }

    private static boolean isBuiltIn(String map) {
        return Maps.builtInNames().contains(map.strip().toLowerCase(Locale.ROOT));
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
