package sirocco.app.system;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sirocco.app.cli.Cli;
import sirocco.core.io.AtomicFile;

/** Gathers what a bug report needs while the game runs, and writes it when the game crashes. */
public final class CrashReport {
    private final Map<String, Supplier<?>> facts = Collections.synchronizedMap(new LinkedHashMap<>());

    public CrashReport() {
        note("Game", Cli.Version::text);
        note("System", () -> properties("os.name", "os.version", "os.arch"));
        note("Java", () -> properties("java.vendor", "java.version"));
        note("GPU and driver", () -> "not opened");
        note("Replay", () -> "none");
    }

    /** Adds a line, or replaces the one with this label. Its value is read at the crash. */
    public void note(String label, Supplier<?> value) {
        facts.put(label, value);
    }

    /** Writes the report, in the temporary folder if need be, and returns what to tell the player. */
    public String write(Home home, Throwable failure) {
        String text = text(failure);
        for (Path folder : List.of(home.logs(), Path.of(System.getProperty("java.io.tmpdir")))) {
            Path file = folder.resolve(Home.stamped("crash", "txt")).toAbsolutePath();
            try {
                AtomicFile.write(file, text);
                return "Sirocco crashed (" + failure + "). Please send us the report in " + file;
            } catch (IOException unwritable) {
                failure.addSuppressed(unwritable);
            }
        }
        return "Sirocco crashed, and could not save its report. Please send us this text:\n" + text;
    }

    private String text(Throwable failure) {
        StringWriter text = new StringWriter();
        PrintWriter lines = new PrintWriter(text);
        facts.forEach((label, value) -> lines.println(label + ": " + valueOf(value)));
        lines.println();
        failure.printStackTrace(lines);
        return text.toString();
    }

    private static String valueOf(Supplier<?> value) {
        try {
            return String.valueOf(value.get());
        } catch (RuntimeException broken) {
            return "unknown (" + broken + ")";
        }
    }

    private static String properties(String... names) {
        return Stream.of(names).map(System::getProperty).collect(Collectors.joining(" "));
    }
}
