package sirocco.ui.settings;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The text of a settings file, with the place of each value in it. A change replaces only that value's letters, so the
 * player's comments, order, spacing and unknown keys all stay.
 */
final class Document {
    private static final int MAX_DEPTH = 32;

    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build());

    /** A value that is not a section. The path is as the player spelled it. */
    record Entry(String path, JsonNode value, int line, int from, int to) {}

    /** An object: just past its opening brace, and whether it has members. */
    private record Section(int opening, boolean filled) {}

    private final String text;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Section> sections = new HashMap<>();

    /** @throws IOException with the line and the fault, if the text is not one JSON object */
    Document(String text) throws IOException {
        this.text = text;
        try (JsonParser parser = JSON.createParser(text.toCharArray())) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new IOException("it does not begin with {");
            }
            readObject(parser, "");
            if (parser.nextToken() != null) {
                throw new IOException("line " + parser.currentLocation().getLineNr() + " goes on after the last }");
            }
        } catch (JsonProcessingException fault) {
            String place = fault.getLocation() == null
                    ? "it"
                    : "line " + fault.getLocation().getLineNr();
            throw new IOException(place + " is not valid JSON", fault);
        }
    }

    String text() {
        return text;
    }

    List<Entry> entries() {
        return entries;
    }

    /** The same text with one value replaced or added. Of a key that is given twice, the last one counts. */
    Document with(Setting<?> setting, String json) throws IOException {
        String path = SettingFormats.folded(setting.path());
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            if (SettingFormats.folded(entry.path()).equals(path)) {
                return new Document(text.substring(0, entry.from()) + json + text.substring(entry.to()));
            }
        }
        String member = "\n    \"" + setting.key() + "\": " + json;
        Section section = sections.get(SettingFormats.folded(setting.section()));
        return section != null
                ? insert(section, member)
                : insert(
                        Objects.requireNonNull(sections.get("")),
                        "\n  \"" + setting.section() + "\": {" + member + "\n  }");
    }

    private Document insert(Section section, String member) throws IOException {
        String lines = (text.contains("\r\n") ? member.replace("\n", "\r\n") : member) + (section.filled() ? "," : "");
        return new Document(text.substring(0, section.opening()) + lines + text.substring(section.opening()));
    }

    private void readObject(JsonParser parser, String section) throws IOException {
        int opening = (int) parser.currentTokenLocation().getCharOffset() + 1;
        boolean filled = false;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            filled = true;
            String name = parser.currentName();
            if (parser.nextToken() == JsonToken.START_OBJECT
                    && section.isEmpty()
                    && !SettingFormats.folded(name).isEmpty()) {
                readObject(parser, name);
            } else {
                readValue(parser, section.isEmpty() ? name : section + "." + name);
            }
        }
        sections.put(SettingFormats.folded(section), new Section(opening, filled));
    }

    private void readValue(JsonParser parser, String path) throws IOException {
        int from = (int) parser.currentTokenLocation().getCharOffset();
        int line = parser.currentTokenLocation().getLineNr();
        JsonNode value = JSON.readTree(parser);
        entries.add(new Entry(
                path, value, line, from, (int) parser.currentLocation().getCharOffset()));
    }
}
