package sirocco.core.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Turns text into nodes. It takes comments and trailing commas, and keeps numbers as the decimals that were written. */
public final class JsonReader {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
            .enable(JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
            .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private final JsonParser parser;
    private final String file;
    private final Findings findings;

    private JsonReader(JsonParser parser, String file, Findings findings) {
        this.parser = parser;
        this.findings = findings;
        this.file = file;
    }

    /** The file's one value, unless its syntax is broken. */
    public static Optional<Node> read(Source source, Findings findings) {
        try (JsonParser parser = JSON.createParser(source.text())) {
            return new JsonReader(parser, source.name(), findings).document();
        } catch (IOException failure) {
            throw new UncheckedIOException("Reading from a string cannot fail", failure);
        }
    }

    private Optional<Node> document() throws IOException {
        try {
            if (parser.nextToken() == null) {
                findings.report(new SourcePosition(file, 1, ""), "is empty; write one object, or a list of them");
                return Optional.empty();
            }
            Node root = value(new SourcePosition(file, line(), ""), 1);
            if (parser.nextToken() != null) {
                findings.report(
                        new SourcePosition(file, line(), ""),
                        "a second value follows the first; put both in one list: [ {...}, {...} ]");
            }
            return Optional.of(root);
        } catch (JsonProcessingException failure) {
            JsonLocation at = Objects.requireNonNullElse(failure.getLocation(), parser.currentLocation());
            findings.report(positionOf(parser.getParsingContext(), at.getLineNr()), explain(failure));
            return Optional.empty();
        }
    }

    private Node value(SourcePosition position, int depth) throws IOException {
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth > Limits.NESTING) {
            throw new Refusal(parser, "is nested deeper than the limit of " + Limits.NESTING + " levels");
        }
        return new Node(
                position,
                switch (token) {
                    case START_OBJECT -> members(position, depth);
                    case START_ARRAY -> items(position, depth);
                    case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
                    case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
                    case VALUE_STRING -> parser.getText();
                    default -> Node.Nothing.NULL;
                });
    }

    private Map<String, Node> members(SourcePosition position, int depth) throws IOException {
        Map<String, Node> members = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            SourcePosition place = position.member(key, line());
            parser.nextToken();
            Node first = members.putIfAbsent(key, value(place, depth + 1));
            if (first != null) {
                findings.report(
                        place,
                        "duplicate key " + Wording.quote(key) + ", first given on line "
                                + first.position().line() + "; remove one");
            }
        }
        return members;
    }

    private List<Node> items(SourcePosition position, int depth) throws IOException {
        List<Node> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(position.item(items.size(), line()), depth + 1));
        }
        return items;
    }

    private BigDecimal number() throws IOException {
        if (parser.getTextLength() > Limits.NUMBER_LENGTH) {
            throw new Refusal(parser, "is a number longer than the limit of " + Limits.NUMBER_LENGTH + " characters");
        }
        try {
            return new BigDecimal(parser.getText());
        } catch (NumberFormatException hugeExponent) {
            throw new Refusal(parser, parser.getText() + " is out of range");
        }
    }

    /** The last key or item that the parser had reached. */
    private SourcePosition positionOf(JsonStreamContext context, int line) {
        if (context.inRoot()) {
            return new SourcePosition(file, line, "");
        }
        SourcePosition outer = positionOf(context.getParent(), line);
        if (context.hasCurrentName()) {
            return outer.member(context.getCurrentName(), line);
        }
        return context.inArray() && context.hasCurrentIndex() ? outer.item(context.getCurrentIndex(), line) : outer;
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    /** The parser's message, without the parts that only its programmers can use. */
    private static String explain(JsonProcessingException failure) {
        String message = failure.getOriginalMessage();
        if (failure instanceof Refusal) {
            return message;
        }
        if (message.contains("end-of-input")) {
            return "the file ends too early; close every quote, comment, { and [";
        }
        String plain = message.replaceAll("(?s) ?\\((for \\w+ starting|start marker|\\d+, from).*|: enable `.*", "")
                .replaceAll(" \\(code \\d+( / 0x\\p{XDigit}+)?\\)", "")
                .replaceAll("\\p{Cc}", "?");
        boolean typeset = plain.matches(".*['](\\u00a0|[\\u2018-\\u201d])['].*");
        return "not valid JSON: " + plain + (typeset ? ". Retype curly quotes and no-break spaces as plain ones" : "");
    }

    /** Valid JSON that passes a limit. */
    private static final class Refusal extends JsonParseException {
        Refusal(JsonParser parser, String message) {
            super(parser, message);
        }
    }
}
