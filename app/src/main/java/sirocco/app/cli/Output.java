package sirocco.app.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.PrintWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --json} flag, and the one way in which a command's result reaches standard output. */
public final class Output {
    @Option(names = "--json", description = "Print the result as one JSON object.")
    private boolean json;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    /** Prints {@code result} with its components in snake case and its nulls left out, or else the text. */
    public void print(Object result, String text) {
        PrintWriter out = Objects.requireNonNull(command).commandLine().getOut();
        out.println(json ? toJson(result) : text.stripTrailing());
        out.flush();
    }

    /** Letters beyond ASCII are escaped, so that no console's encoding can damage a name. */
    public static String toJson(Object result) {
        try {
            return JsonMapper.builder()
                    .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                    .defaultPropertyInclusion(
                            JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                    .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .build()
                    .writeValueAsString(result);
        } catch (JsonProcessingException failure) {
            throw new IllegalArgumentException("Cannot print a " + result.getClass(), failure);
        }
    }
}
