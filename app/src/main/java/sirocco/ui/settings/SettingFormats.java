package sirocco.ui.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.ModeType;
import sirocco.core.input.Loadout;
import sirocco.core.match.Mode;
import sirocco.core.window.Key;

/** The spellings of switches, names, texts and keys. */
public final class SettingFormats {
    static final SettingFormat<Boolean> SWITCH = of(SettingFormats::readSwitch, String::valueOf, "true or false");

    static final SettingFormat<List<Key>> KEYS = of(
            SettingFormats::readKeys,
            keys -> keys.stream().map(SettingFormats::quoted).collect(Collectors.joining(", ", "[", "]")),
            "a list of keys other than Escape, such as [\"w\", \"mouse_4\", \"pad_a\"]");

    /** Any id will do, since data files can add modes. */
    static final SettingFormat<Mode> MODE = of(
            SettingFormats::readMode,
            mode -> '"' + mode.id() + '"',
            "a mode's id, such as \"tdm\", \"ffa\" or \"dom\"");

    /** A map that does not exist is kept, and listed with that as its mistake. */
    static final SettingFormat<List<String>> MAPS = of(
            SettingFormats::readMaps,
            maps -> maps.stream().map(map -> new TextNode(map).toString()).collect(Collectors.joining(", ", "[", "]")),
            "a list of maps, such as [\"market\", \"harbour:4711:small\"]");

    static final SettingFormat<List<Integer>> ATTACHMENTS = of(
            SettingFormats::readAttachments,
            List::toString,
            "a list of up to " + Loadout.MAX_ATTACHMENTS + " attachments' ids, such as [102, 201]");

    private SettingFormats() {}

    static <E extends Enum<E>> SettingFormat<E> oneOf(Class<E> type) {
        List<E> all = List.of(type.getEnumConstants());
        String names = all.stream().map(SettingFormats::quoted).collect(Collectors.joining(", "));
        return of(json -> named(all, json.asText()), SettingFormats::quoted, "one of " + names);
    }

    static SettingFormat<String> text(int least, int most) {
        return of(
                json -> readText(json, least, most),
                text -> new TextNode(text).toString(),
                "one line of " + least + " to " + most + " letters, in quotes");
    }

    /** Whether a letter can stand in a name or a line of chat. */
    public static boolean printable(int letter) {
        int type = Character.getType(letter);
        return type != Character.CONTROL
                && type != Character.LINE_SEPARATOR
                && type != Character.PARAGRAPH_SEPARATOR
                && type != Character.SURROGATE;
    }

    /** A name with its case and its separators taken out, so that {@code Field of View} is {@code field_of_view}. */
    static String folded(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
    }

    static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static String quoted(Enum<?> constant) {
        return '"' + lower(constant) + '"';
    }

    private static <E extends Enum<E>> @Nullable E named(List<E> all, String name) {
        String wanted = folded(name);
        return all.stream()
                .filter(constant -> folded(constant.name()).equals(wanted))
                .findFirst()
                .orElse(null);
    }

    private static @Nullable Boolean readSwitch(JsonNode json) {
        return switch (folded(json.asText())) {
            case "true", "on", "yes", "1" -> Boolean.TRUE;
            case "false", "off", "no", "0" -> Boolean.FALSE;
            default -> null;
        };
    }

    private static @Nullable Mode readMode(JsonNode json) {
        Mode mode = new Mode(json.asText().strip());
        return json.isTextual() && mode.id().matches(ModeType.ID_PATTERN) ? mode : null;
    }

    private static @Nullable String readText(JsonNode json, int least, int most) {
        String text = json.asText().strip();
        boolean fits = text.length() >= least && text.length() <= most;
        return (json.isTextual() || json.isIntegralNumber())
                        && fits
                        && text.codePoints().allMatch(SettingFormats::printable)
                ? text
                : null;
    }

    private static @Nullable List<String> readMaps(JsonNode json) {
        List<String> maps = new ArrayList<>();
        for (JsonNode item : json.isArray() ? json : List.of(json)) {
            if (item.isContainerNode()) {
                return null;
            }
            if (!item.isNull() && !item.asText().isBlank()) {
                maps.add(item.asText().strip());
            }
        }
        return List.copyOf(maps);
    }

    private static @Nullable List<Integer> readAttachments(JsonNode json) {
        List<Integer> ids = new ArrayList<>();
        for (JsonNode item : json.isArray() ? json : List.of(json)) {
            Double id = SettingCatalogue.ID.read(item);
            if (id == null || ids.size() == Loadout.MAX_ATTACHMENTS) {
                return null;
            }
            ids.add(id.intValue());
        }
        return List.copyOf(ids);
    }

    private static @Nullable List<Key> readKeys(JsonNode json) {
        Set<Key> keys = new LinkedHashSet<>();
        for (JsonNode item : json.isArray() ? json : List.of(json)) {
            String name = item.asText();
            Key key = named(Key.ALL, name.matches("\\d") ? "digit" + name : name);
            if (key == null || key == Key.ESCAPE) {
                return null;
            }
            keys.add(key);
        }
        return List.copyOf(keys);
    }

    private static <T> SettingFormat<T> of(
            Function<JsonNode, @Nullable T> reader, Function<T, String> writer, String kind) {
        return new SettingFormat<>() {
            @Override
            public @Nullable T read(JsonNode json) {
                return reader.apply(json);
            }

            @Override
            public String write(T value) {
                return writer.apply(value);
            }

            @Override
            public String expected() {
                return kind;
            }
        };
    }
}
