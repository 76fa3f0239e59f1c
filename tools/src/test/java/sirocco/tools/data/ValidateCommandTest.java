package sirocco.tools.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ValidateCommandTest {
    private static final String EXAMPLE = "../docs/examples/war-cry";

    @TempDir
    Path folder;

    private record Run(int status, String out, String log) {
        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    @Test
    void whatItPrintsIsADataFileThatPrintsTheSame() throws IOException {
        for (Run first : List.of(validate(EXAMPLE), validate("--built-in"))) {
            Path saved = Files.writeString(folder.resolve("saved.json"), first.out());

            assertThat(first.status()).isZero();
            assertThat(validate(saved.toString())).isEqualTo(first);
        }
    }

    @Test
    void jsonHoldsTheEntries() throws IOException {
        JsonNode result = validate(EXAMPLE, "--json").json();

        assertThat(result.get("valid").asBoolean()).isTrue();
        assertThat(result.get("entries")).isEqualTo(validate(EXAMPLE).json());
        assertThat(result.at("/entries/1/skill_id").asInt()).isEqualTo(50001);
    }

    @Test
    void jsonHoldsEachMistakeAndTheStatusIsOne() throws IOException {
        Path file = Files.writeString(folder.resolve("bad.json"), "{'buff_id': 1, 'type': 'stun',\n'duration': -1}");
        Run run = validate(file.toString(), "--json");

        assertThat(run.status()).isOne();
        assertThat(run.json().at("/errors/0/file").asText()).isEqualTo(file.toString());
        assertThat(run.json().at("/errors/0/line").asInt()).isEqualTo(2);
        assertThat(run.json().at("/errors/0/field").asText()).isEqualTo("duration");
    }

    @Test
    void aFolderWithNoDataFailsAndNoPathIsAWrongCall() {
        assertThat(validate(folder.toString()))
                .matches(run -> run.status() == 1 && run.out().contains("holds no weapon"));
        assertThat(validate().status()).isEqualTo(2);
    }

    @Test
    void aSkillThatCanReachNobodyIsAcceptedWithAWarning() throws IOException {
        String example = Files.readString(Path.of(EXAMPLE, "war-cry.json"));
        Path file = Files.writeString(folder.resolve("short.json"), example.replace("\"range\": 900", "\"range\": 0"));

        assertThat(validate(file.toString()))
                .matches(run -> run.status() == 0 && run.log().contains("skill 50001 has a range of 0"));
        assertThat(validate(EXAMPLE).log()).isEmpty();
    }

    private static Run validate(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter log = new StringWriter();
        int status = new CommandLine(new ValidateCommand())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(log))
                .execute(arguments);
        return new Run(status, out.toString(), log.toString());
    }
}
