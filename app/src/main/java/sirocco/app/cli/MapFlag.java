package sirocco.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import sirocco.app.wiring.MapSource;

/** {@code --map}. */
public final class MapFlag {
    @Option(
            names = "--map",
            paramLabel = "MAP",
            description =
                    "A built-in map, a plan file, a town such as harbour:7:small, or random for a new town each match."
                            + " Default: market. A server takes several, and plays them in turn.")
    private List<String> maps = new ArrayList<>();

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec spec;

    /** The map that was given, or null for the default. */
    public @Nullable String single() {
        if (maps.size() > 1) {
            throw new ParameterException(
                    Objects.requireNonNull(spec).commandLine(),
                    "Only a server plays several maps in turn. Give --map once.");
        }
        return maps.isEmpty() ? null : maps.get(0);
    }

    /** As {@link #single}, with a random town drawn now, for a command that loads its map more than once. */
    public @Nullable String settled() {
        String map = single();
        return map == null ? null : MapSource.settle(map);
    }

    List<String> all() {
        return maps;
    }
}
