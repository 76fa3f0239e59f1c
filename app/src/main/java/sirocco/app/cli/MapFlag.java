package sirocco.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code --map}. */
public final class MapFlag {
    @Option(
            names = "--map",
            paramLabel = "MAP",
            description =
                    "A built-in map or a plan file. Default: market. A server takes several, and plays them in turn.")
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

    List<String> all() {
        return maps;
    }
}
