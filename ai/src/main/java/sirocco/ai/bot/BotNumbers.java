package sirocco.ai.bot;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import sirocco.core.match.Difficulty;

/** The whole numbers of a JSON document by path, such as {@code tactics/flank/hard}. */
public final class BotNumbers {
    private static final String RESOURCE = "/sirocco/ai/bots.json";
    private static final int VERSION = 1;

    private final SortedMap<String, Integer> numbers = new TreeMap<>();

    private BotNumbers(JsonParser parser) throws IOException {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (token == JsonToken.VALUE_NUMBER_INT) {
                numbers.put(
                        parser.getParsingContext().pathAsPointer().toString().substring(1), parser.getIntValue());
            }
        }
        if (get("version") != VERSION) {
            throw new IllegalStateException(RESOURCE + " is not of version " + VERSION);
        }
    }

    /** The bots' skills and the weights of their tactics, as shipped. */
    public static BotNumbers builtIn() {
        try (InputStream in = Objects.requireNonNull(BotNumbers.class.getResourceAsStream(RESOURCE), RESOURCE);
                JsonParser parser = new JsonFactory().createParser(in)) {
            return new BotNumbers(parser);
        } catch (IOException failure) {
            throw new UncheckedIOException("Cannot read " + RESOURCE, failure);
        }
    }

    public static String nameOf(Difficulty difficulty) {
        return difficulty.name().toLowerCase(Locale.ROOT);
    }

    public int get(String... path) {
        Integer number = numbers.get(String.join("/", path));
        if (number == null) {
            throw new IllegalStateException(RESOURCE + " needs a whole number at " + String.join("/", path));
        }
        return number;
    }
}
