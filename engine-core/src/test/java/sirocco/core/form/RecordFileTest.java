package sirocco.core.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.core.content.Skill;
import sirocco.core.field.AtMost;
import sirocco.core.field.Chars;
import sirocco.core.field.Checked;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Mistakes;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Since;
import sirocco.core.field.Tagged;
import sirocco.core.field.Tuple;
import sirocco.core.field.Unit;
import sirocco.core.field.When;
import sirocco.core.io.UserError;
import sirocco.core.json.Problem;
import sirocco.core.math.Fixed;

class RecordFileTest {
    private static final RecordFile<Garden> GARDENS = RecordFile.of(Garden.class, "garden", 2);
    private static final String TEXT = """
            { "name": "Patio", "seed": 9000000000,
              "parts": [
                { "kind": "tree", "at": [1, 2] },
                { "kind": "Hedge_Row", "corners": [[0, 0], [5, 0, 3]], "height": 150.5 },
                { "kind": "tree", "at": [1, 2], "colour": "#a0b0c0" } ],
              "gates": { "north": 1, "south west": 2 }, "beds": { "roses": 3, "mint": 1 } }
            """;

    enum Gate {
        NORTH,
        @Named("south west")
        SOUTH_WEST
    }

    @Tuple
    record Stake(
            @Range(max = 9) int x,
            @Range(max = 9) int z,
            @Range(max = 9) @Default("0") int y) {}

    @Tagged("kind")
    @Noun("a %s part")
    sealed interface GardenPart {}

    record Tree(
            @Doc("Where") Stake at,

            @Doc("Its leaves") @Chars(max = 7, pattern = "#[0-9a-f]{6}", hint = "a colour")
            Optional<String> colour)
            implements GardenPart {}

    record HedgeRow(
            @Doc("Its course") @Items(min = 2, max = 4) List<Stake> corners,

            @Doc("Its top") @Range(max = 300, unit = Unit.LENGTH) @Default("100")
            int height)
            implements GardenPart, Checked {
        @Override
        public void check(Mistakes mistakes) {
            if (corners.get(0).equals(corners.get(1))) {
                mistakes.error(this, "corners[1]", "repeats a corner");
            }
        }
    }

    record Garden(
            @Doc("Its name") @Chars(max = 8) @Default("") String name,
            @Doc("Its seed") @Range(max = Long.MAX_VALUE) long seed,

            @Doc("What grows") @Items(max = 9) @Default("[]")
            List<GardenPart> parts,

            @Doc("Widths") @Range(max = 5) Map<Gate, Integer> gates,

            @Doc("Plants") @Items(max = 3) @Chars(max = 5) @Range(max = 5)
            Map<String, Integer> beds,

            @Doc("Whether it is lit") @Since(2) @Default("true")
            boolean lit) {}

    @Test
    void aFileReadsToItsRecord() {
        assertThat(GARDENS.parse("g", TEXT).orThrow())
                .isEqualTo(new Garden(
                        "Patio",
                        9_000_000_000L,
                        List.of(
                                new Tree(new Stake(1, 2, 0), Optional.empty()),
                                new HedgeRow(List.of(new Stake(0, 0, 0), new Stake(5, 0, 3)), Fixed.ratio(1505, 1000)),
                                new Tree(new Stake(1, 2, 0), Optional.of("#a0b0c0"))),
                        Map.of(Gate.NORTH, 1, Gate.SOUTH_WEST, 2),
                        Map.of("roses", 3, "mint", 1),
                        true));
    }

    @Test
    void whatIsWrittenLeavesOutDefaultsAndReadsBack() {
        Garden garden = GARDENS.parse("g", TEXT).orThrow();
        String written = GARDENS.write(garden);

        assertThat(written)
                .contains("\"format\": 2", "{\"kind\": \"tree\", \"at\": [1, 2]}", "[5, 0, 3]], \"height\": 150.5}")
                .doesNotContain("lit");
        assertThat(GARDENS.parse("g", written).orThrow()).isEqualTo(garden);
    }

    @ParameterizedTest
    @EnumSource(Unit.class)
    void everyHeldValueIsWrittenWithinSixPlaces(Unit unit) {
        for (long held = -3000; held < 3000; held++) {
            BigDecimal written = unit.written(held);
            assertThat(unit.held(written) == held && written.scale() <= 6)
                    .as("%d", held)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "seed"        | "sed"                | g:1: sed: "sed" is not a field of a garden; did you mean "seed"?
            "seed"        | "format": 3, "seed"  | g:1: format: is in garden format 3, and this game reads up to 2; update the game
            "seed"        | "lit": true, "seed"  | g:1: lit: "lit" is new in format 2; add "format": 2 at the top of this entry
            [5, 0, 3]     | [5]                  | g:4: parts[1].corners[1]: has 1 items; give it 2 to 3
            [5, 0, 3]     | 5                    | g:4: parts[1].corners[1]: expected a list, [x, z, y], but found 5
            [5, 0, 3]     | [0, 0]               | g:4: parts[1].corners[1]: repeats a corner
            "height"      | "at"                 | g:4: parts[1].at: "at" belongs only where "kind" is tree; remove it
            Hedge_Row     | hedgerow             | g:4: parts[1].kind: "hedgerow" is unknown; did you mean "hedge_row"?
            a0b0c0        | green                | g:5: parts[2].colour: expected a colour, but found the text "#green"
            `"north": 1,` | ``                   | g:6: gates: gates needs "north". Widths, for north
            "mint"        | "roses "             | g:6: beds.roses : duplicate key "roses"; remove one
            """)
    void aMistakeIsShownByLineAndField(String right, String wrong, String message) {
        Parsed<Garden> parsed = GARDENS.parse("g", TEXT.replace(right, wrong));

        assertThat(parsed.value()).isEmpty();
        assertThat(parsed.problems()).extracting(Problem::toString).containsExactly(message);
    }

    @Test
    void aLaterStageBlamesTheVeryPartAndCannotMistypeItsKey() {
        Parsed<Garden> parsed = GARDENS.parse("g", TEXT.replace(", \"colour\": \"#a0b0c0\"", ""));
        GardenPart twin = parsed.orThrow().parts().get(2);
        parsed.error(twin, "at", "stands in another");

        assertThatThrownBy(parsed::orThrow)
                .isInstanceOf(UserError.class)
                .hasMessage("The garden g cannot be used:\ng:5: parts[2].at: stands in another");
        assertThatThrownBy(() -> parsed.error(twin, "att", "")).hasMessageContaining("no key att");
    }

    @Test
    void aMissingFileOrAFolderIsAMistake(@TempDir Path folder) {
        assertThat(GARDENS.read(folder.resolve("none.json")).problems())
                .singleElement()
                .asString()
                .contains("no such file");
        assertThat(GARDENS.read(folder).problems()).singleElement().asString().contains("is a folder");
    }

    record Unbounded(@Doc("A") int a) {}

    record Unexplained(boolean a) {}

    record BadDefault(
            @Doc("A") @Range(max = 1) @Default("2") int a) {}

    record BadCeiling(@Doc("A") @Range(max = 1) @AtMost("b") int a) {}

    record BadCondition(
            @Doc("A") Skill.Cast a,
            @Doc("B") @When(key = "a", is = "piont") boolean b) {}

    record Overflowing(
            @Doc("A") @Range(max = 40_000, unit = Unit.FACTOR)
            int a) {}

    record Endless(@Doc("A") Optional<Endless> a) {}

    static Stream<Arguments> badDeclarations() {
        return Stream.of(
                Arguments.of(Unbounded.class, "Unbounded.a: it needs @Range"),
                Arguments.of(Unexplained.class, "it needs @Doc"),
                Arguments.of(BadDefault.class, "2 is out of range"),
                Arguments.of(BadCeiling.class, "has no key b"),
                Arguments.of(BadCondition.class, "piont"),
                Arguments.of(Overflowing.class, "does not fit"),
                Arguments.of(Endless.class, "contains itself"));
    }

    @ParameterizedTest
    @MethodSource("badDeclarations")
    void aMistakeInADeclarationIsRefusedByName(Class<?> type, String message) {
        assertThatThrownBy(() -> RecordFile.of(type, "test", 1)).hasMessageContaining(message);
    }
}
