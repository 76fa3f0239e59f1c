package sirocco.baseline.process;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;

/** How a process ended, and what it printed. */
public record Outcome(int status, String out, String err) {
    /** Fails unless it ended with this status and showed no stack trace. */
    public Outcome expect(int expected) {
        assertThat(status).as("The exit status, after:%n%s%s", out, err).isEqualTo(expected);
        assertThat(err).doesNotContain("\tat ");
        return this;
    }

    /** Standard output, which must be one JSON object and nothing else. */
    public JsonNode json() {
        try {
            JsonNode json = new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(out);
            assertThat(json.isObject()).as("A JSON object, after:%n%s", err).isTrue();
            return json;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
