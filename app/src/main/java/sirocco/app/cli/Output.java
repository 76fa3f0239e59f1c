package sirocco.app.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sirocco.net.wire.PlainText;

/** The {@code --json} flag, and the one way in which a command's result reaches standard output. */
public final class Output {
    static final String JSON_FLAG = "--json";
    static final String ERROR_FIELD = "error";

    private static final Logger LOG = LoggerFactory.getLogger(Output.class);

    @Option(names = JSON_FLAG, description = "Print the result as one JSON object.")
    private boolean json;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    /** Prints {@code result} with its components in snake case and its nulls left out, or else the text. */
    public void print(Object result, String text) {
        PrintWriter out = Objects.requireNonNull(command).commandLine().getOut();
        if (json || !text.isEmpty()) {
            out.println(json ? toJson(result) : PlainText.printable(text.stripTrailing()));
        }
        out.flush();
    }

    /** Prints a part of the text ahead of the result. With {@code --json} it goes to the log instead. */
    public void printPart(String text) {
        if (json) {
            LOG.info("{}", text);
        } else {
            print(text, text);
        }
    }

    /** Prints the result as far as it got, with the error if there is one, and returns the exit status. */
    public int conclude(Object result, String text, @Nullable String error) {
        if (error == null) {
            print(result, text);
            return Cli.SUCCESS;
        }
        LOG.error("{}", error);
        print(Json.MAPPER.<ObjectNode>valueToTree(result).put(ERROR_FIELD, error), text);
        return Cli.FAILURE;
    }

    /** Letters beyond ASCII are escaped, so that no console's encoding can damage a name. */
    public static String toJson(Object result) {
        try {
            return Json.MAPPER.writeValueAsString(result);
        } catch (JsonProcessingException failure) {
            throw new IllegalArgumentException("Cannot print a " + result.getClass(), failure);
        }
    }

    /** The reverse of {@link #toJson}. Fields that the type lacks are passed over. */
    public static <T> T fromJson(byte[] json, Class<T> type) throws IOException {
        return Json.MAPPER.readValue(json, type);
    }

    /** It is slow to make, and a command that prints text needs none. */
    private static final class Json {
        static final JsonMapper MAPPER = JsonMapper.builder()
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .build();
    }
}
