package sirocco.world;

import java.util.List;
import sirocco.core.io.UserError;
import sirocco.core.level.Level;
import sirocco.core.level.NamedLevel;

/** Turns what a person calls a map into its level. */
public final class Maps {
    /** The map of a match that names none. */
    public static final String DEFAULT = "market";

    private Maps() {}

    public static List<String> builtInNames() {
        return List.of(DEFAULT);
    }

    public static Level market() {
        return load(DEFAULT).level();
    }

    /** @throws UserError if there is no such map */
    public static NamedLevel load(String map) {
        if (!builtInNames().contains(map)) {
            throw new UserError("There is no map called " + map + ". The built-in maps are: "
                    + String.join(", ", builtInNames()) + ".");
        }
        return new NamedLevel(map, StreetLayout.generate());
    }
}
