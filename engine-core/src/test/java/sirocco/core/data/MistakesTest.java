package sirocco.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sirocco.core.data.SampleData.CHARGE;
import static sirocco.core.data.SampleData.save;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.core.io.UserError;
import sirocco.core.json.Problem;

class MistakesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "shape"      | "shap"             | 6 | phases[2].shap      | "shap" is not a field of a hit phase; did you mean "shape"?
            "skill_id"   | "skil_id"          | 1 | skil_id             | did you mean "skill_id"?
            "cd": 9000   | "cd": 1, "cd": 2   | 2 | cast.cd             | duplicate key
            , "cd": 9000 | ``                 | 2 | cast                | needs "cd"
            250          | -250               | 4 | phases[0].duration  | -250 is negative
            600,         | 1e999999999,       | 2 | cast.range          | out of range
            600,         | 1e99999999999,     | 2 | cast.range          | out of range
            600,         | "600",             | 2 | cast.range          | without quotes
            600,         | null,              | 2 | cast.range          | but found null
            40107        | 40107.5            | 1 | skill_id            | a whole number
            "capsule"    | "capsul"           | 6 | phases[2].shape     | did you mean "capsule"?
            "capsule"    | "sphere"           | 6 | phases[2].length    | belongs only where "shape" is capsule or box
            "dash"       | "leap"             | 5 | phases[1].type      | use one of windup, dash, hit, recovery
            [40, 60]     | [60, 40]           | 7 | phases[2].damage    | write [least, most]
            buff:2001    | buff:2999          | 7 | phases[2].on_hit[1] | there is no buff 2999
            stun:500     | stun:-5            | 7 | phases[2].on_hit[0] | negative
            stun:500     | stun               | 7 | phases[2].on_hit[0] | a name, a colon and a number
            350,         | 350                | 5 | phases[1].distance  | was expecting comma
            600,         | NaN,               | 2 | cast.range          | 'NaN'
            "capsule"    | capsule            | 6 | phases[2].shape     | Unrecognized token 'capsule'
            "dash"       | “dash”             | 5 | phases[1].type      | Retype curly quotes
            40107,       | 1, "format": 3,    | 1 | format              | update the game
            """)
    void oneMistakeGivesOneMessageWithItsLineAndField(
            String right, String wrong, int line, String field, String message) throws IOException {
        assertThat(check(CHARGE.replace(right, wrong))).singleElement().satisfies(problem -> {
            assertThat(problem.toString()).startsWith(folder.resolve("charge.json") + ":" + line + ": " + field + ": ");
            assertThat(problem.message()).contains(message);
        });
    }

    @Test
    void everyMistakeOfEveryFileComesAtOnce() throws IOException {
        save(
                folder,
                "a.json",
                CHARGE.replace("250", "-1").replace("\"radius\"", "\"raduis\"").replace("2001", "8"));
        save(folder, "b.json", "\n" + CHARGE);
        save(folder, "c.json", "{ \"buff_id\": 1,\n");

        assertThat(DataFiles.check(folder).problems())
                .extracting(problem -> Path.of(problem.file()).getFileName() + ":" + problem.line())
                .containsExactly("a.json:4", "a.json:6", "a.json:7", "b.json:2", "c.json:2");
        assertThatThrownBy(() -> DataFiles.load(folder))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll(
                        "-1 is negative", "\"radius\"?", "no buff 8", "duplicate id", "a.json:1", "ends too early");
    }

    @Test
    void aBuffThatIsWrongIsNotAlsoMissing() throws IOException {
        assertThat(check("[" + CHARGE.replace("2001", "8") + ", {'buff_id': 8, 'type': 'stun', 'duration': -1}]"))
                .extracting(Problem::field)
                .containsExactly("[1].duration");
    }

    static Stream<Arguments> refusals() {
        String manyBuffs = IntStream.rangeClosed(1, 200)
                .mapToObj(id -> "{'buff_id': " + id + ", 'type': 'stun', 'duration': 1}")
                .collect(Collectors.joining(",", "[", "]"));
        return Stream.of(
                Arguments.of("is empty", " // nothing\n"),
                Arguments.of("put both in one list", CHARGE + CHARGE),
                Arguments.of("cannot tell what this object is", "{'skills': [" + CHARGE + "]}"),
                Arguments.of("limit of 1 MiB", CHARGE + " ".repeat(1 << 20)),
                Arguments.of("limit of 16 levels", "[".repeat(500_000)),
                Arguments.of("limit of 64 characters", CHARGE.replace("600", "6".repeat(900))),
                Arguments.of("limit of 128 buffs", manyBuffs),
                Arguments.of("more than 500 mistakes", "[" + "{},".repeat(300_000) + "]"),
                Arguments.of("one line of text", CHARGE.replace("40107,", "1, 'name': 'a\\nb',")),
                Arguments.of(
                        "\"period\" (900) is above \"duration\"",
                        "{'buff_id': 1, 'type': 'damage_over_time', 'duration': 5, 'period': 900, 'amount': 1}"),
                Arguments.of("a built-in weapon (1001,", "{'weapon_id': 1, 'based_on': 2}"),
                Arguments.of("must be \"secondary\"", "{'weapon_id': 1003, 'based_on': 1001}"),
                Arguments.of("must be \"stun\"", "{'tuning': {'stun_buff': 2001}}"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("refusals")
    void aFileThatCannotBeUsedSaysWhy(String message, String text) throws IOException {
        assertThat(check(text)).last().extracting(Problem::message).asString().contains(message);
    }

    @Test
    void aMissingPathSaysSo() {
        assertThatThrownBy(() -> DataFiles.load(folder.resolve("nowhere")))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("no such file");
    }

    private List<Problem> check(String text) throws IOException {
        return DataFiles.check(save(folder, "charge.json", text)).problems();
    }
}
