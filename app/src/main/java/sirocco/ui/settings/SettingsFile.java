package sirocco.ui.settings;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.TextDecoder;
import sirocco.core.io.UserError;

/** Reads and writes {@code settings.json}. It never writes over anything that it could not understand. */
final class SettingsFile {
    static final int VERSION = 1;
    private static final int MAX_BYTES = 1 << 20;

    private final Path path;
    private final Consumer<String> warn;
    private final Set<Setting<?>> misread = new HashSet<>();
    private boolean readable = true;

    SettingsFile(Path path, Consumer<String> warn) {
        this.path = path;
        this.warn = warn;
    }

    /** The good values in the file. Each bad one is left out with a warning. */
    Map<Setting<?>, Object> load() {
        Map<Setting<?>, Object> values = new HashMap<>();
        try {
            Document document = read();
            Map<String, Setting<?>> known = SettingCatalogue.all().stream()
                    .collect(Collectors.toMap(setting -> SettingFormats.folded(setting.path()), setting -> setting));
            for (Document.Entry entry : document == null ? List.<Document.Entry>of() : document.entries()) {
                take(entry, known.get(SettingFormats.folded(entry.path())), values);
            }
        } catch (IOException failure) {
            readable = false;
            warn.accept(UserError.cannot("read", path, failure).getMessage() + " The defaults are used.");
        }
        return values;
    }

    /**
     * Puts the changed settings into the file as it is just now, so that what another copy of the game or an editor
     * wrote meanwhile stays. Where there is no file, it writes all that are {@code decided}.
     */
    void save(Collection<Setting<?>> changed, Predicate<Setting<?>> decided, Function<Setting<?>, String> json)
            throws IOException {
        Document document = read();
        if (document == null) {
            document = new Document(fresh(decided, json));
        }
        for (Setting<?> setting : changed) {
            document = document.with(setting, json.apply(setting));
        }
        AtomicFile.write(Files.exists(path) ? path.toRealPath() : path, document.text());
    }

    /** Whether the file may hold a value for a setting that could not be read. */
    boolean misread(Setting<?> setting) {
        return !readable || misread.contains(setting);
    }

    Path path() {
        return path;
    }

    private static String fresh(Predicate<Setting<?>> decided, Function<Setting<?>, String> json) {
        Map<String, StringJoiner> sections = new LinkedHashMap<>();
        for (Setting<?> setting :
                SettingCatalogue.all().stream().filter(decided).toList()) {
            sections.computeIfAbsent(
                            setting.section(), name -> new StringJoiner(",\n", "  \"" + name + "\": {\n", "\n  }"))
                    .add("    \"" + setting.key() + "\": " + json.apply(setting));
        }
        return sections.values().stream()
                .map(StringJoiner::toString)
                .collect(Collectors.joining(",\n", "{\n  \"version\": " + VERSION + ",\n", "\n}\n"));
    }

    private void take(Document.Entry entry, @Nullable Setting<?> setting, Map<Setting<?>, Object> values) {
        String place = path.getFileName() + ":" + entry.line() + ": ";
        if (SettingFormats.folded(entry.path()).equals("version")) {
            if (entry.value().asInt() > VERSION) {
                warn.accept(place + "a newer Sirocco wrote this file. What this one does not know is left as it is.");
            }
        } else if (setting == null) {
            warn.accept(place + "\"" + entry.path() + "\" is not a setting. It is kept, and has no effect.");
        } else {
            Object value = setting.format().read(entry.value());
            if (value == null) {
                values.remove(setting);
                misread.add(setting);
                warn.accept(
                        place + setting.path() + " must be " + setting.format().expected() + ". The default is used.");
            } else if (values.put(setting, value) != null) {
                warn.accept(place + setting.path() + " is given twice. This one counts.");
            }
        }
    }

    /** Null where the file is missing or empty, or was unreadable and has been set aside. */
    private @Nullable Document read() throws IOException {
        if (!Files.exists(path)) {
            return null;
        }
        byte[] bytes;
        try (InputStream stream = Files.newInputStream(path)) {
            bytes = stream.readNBytes(MAX_BYTES + 1);
        }
        try {
            if (bytes.length > MAX_BYTES) {
                throw new IOException("it is larger than 1 MiB");
            }
            String text = TextDecoder.decode(bytes);
            return text.isBlank() ? null : new Document(text);
        } catch (IOException unreadable) {
            warn.accept("Cannot use " + path + ": " + unreadable.getMessage() + ". It is kept as "
                    + setAside().getFileName() + "; mend it and rename it to get its settings back.");
            return null;
        }
    }

    private Path setAside() throws IOException {
        for (int number = 1; ; number++) {
            Path aside = path.resolveSibling("settings.unreadable-" + number + ".json");
            if (!Files.exists(aside, LinkOption.NOFOLLOW_LINKS)) {
                return Files.move(path, aside);
            }
        }
    }
}
