package sirocco.app.config;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import sirocco.core.form.FormatVersion;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;
import sirocco.core.match.UnknownMode;

/** A config file that has been read, as the flags that would say the same. */
public final class ServerConfig {
    private static final String MODE = "mode";

    private final Path file;
    private final Node top;

    ServerConfig(Path file, Node top) {
        this.file = file;
        this.top = top;
    }

    /** @param overridden the flags to leave out */
    public List<String> flags(Set<String> overridden) {
        return flagsOf(top.members(), overridden);
    }

    /**
     * Reads the flags of each match of the rotation, or of the only one.
     *
     * @throws sirocco.core.io.UserError with the line of every mode that the reader does not know
     */
    public <T> List<T> matches(Set<String> overridden, Function<List<String>, T> reader) {
        Findings findings = new Findings();
        Map<Node, String> unknown = new LinkedHashMap<>();
        List<T> matches = new ArrayList<>();
        for (Node match :
                top.has(ConfigForm.ROTATION) ? top.get(ConfigForm.ROTATION).items() : List.of(top)) {
            Map<String, Node> keys = new LinkedHashMap<>(top.members());
            keys.putAll(match.members());
            try {
                matches.add(reader.apply(flagsOf(keys, overridden)));
            } catch (UnknownMode mistake) {
                Node mode = keys.get(MODE);
                if (mode == null || overridden.contains(ConfigForm.flagOf(MODE))) {
                    throw mistake;
                }
                unknown.put(mode, String.valueOf(mistake.getMessage()));
            }
        }
        unknown.forEach((mode, message) -> findings.report(mode.position(), message));
        findings.refuseMistakes("The server config " + file);
        return matches;
    }

    private static List<String> flagsOf(Map<String, Node> keys, Set<String> overridden) {
        List<String> flags = new ArrayList<>();
        keys.forEach((key, values) -> {
            String flag = ConfigForm.flagOf(key);
            if (!key.equals(ConfigForm.ROTATION) && !key.equals(FormatVersion.KEY) && !overridden.contains(flag)) {
                values.items().forEach(value -> flags.add(flag + "=" + value.text()));
            }
        });
        return flags;
    }
}
