package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sirocco.core.data.DataFiles;
import sirocco.core.random.Xoshiro;

/** The built-in data with its numbers moved, by lot, to the ends of their ranges, as far as the loader accepts it. */
final class Extremes {
    /** The ids hold the data together, and nobody may act in a countdown, so a long one would leave nothing played. */
    private static final List<String> FIXED =
            List.of("format", "loadout", "stun_buff", "buff_id", "skill_id", "weapon_id", "attachment_id", "countdown");

    /** The loader's own message tells the range of a number. */
    private static final Pattern RANGE = Pattern.compile("from (-?\\d+) to (\\d+)");

    private final Xoshiro random;

    Extremes(long seed) {
        random = new Xoshiro(seed);
    }

    String data() throws IOException {
        JsonNode entries = new ObjectMapper().readTree(DataFiles.builtIn().canonical());
        for (JsonNode entry : entries) {
            stretch(entry, entry);
        }
        return entries.toString();
    }

    private void stretch(JsonNode node, JsonNode entry) {
        if (node instanceof ObjectNode object) {
            for (Map.Entry<String, JsonNode> field : List.copyOf(object.properties())) {
                if (FIXED.contains(field.getKey())) {
                    continue;
                }
                if (field.getValue().isNumber() && random.nextInt(0, 2) > 0) {
                    stretch(object, field.getKey(), entry);
                } else {
                    stretch(field.getValue(), entry);
                }
            }
        } else {
            node.forEach(item -> stretch(item, entry));
        }
    }

    private void stretch(ObjectNode object, String key, JsonNode entry) {
        JsonNode usual = object.get(key);
        object.put(key, "?");
        Matcher range = RANGE.matcher(refusal(entry).getMessage());
        assertThat(range.find()).isTrue();
        object.put(key, Integer.parseInt(range.group(random.nextInt(1, 2))));
        if (refusal(entry) != null) {
            object.set(key, usual);
        }
    }

    private static Throwable refusal(JsonNode entry) {
        return catchThrowable(() -> DataFiles.parse(entry.toString()));
    }
}
