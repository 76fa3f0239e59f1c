package sirocco.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.form.Parsed;
import sirocco.core.io.UserError;
import sirocco.core.json.Problem;
import sirocco.core.random.Xoshiro;
import sirocco.world.plan.Plan;

/** What is wrong with a plan is told once, by its line and field, whether reading finds it or building does. */
class PlanMistakesTest {
    private static final Path YARD = Path.of("../docs/examples/maps/yard.json");
    private static final Path QUAY = Path.of("../docs/examples/maps/quay.json");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        type: 'blok', lot: [0, 500, 100, 600]                                  | type         | did you mean "block"
        type: 'block', lot: [500, 0, 100, 600]                                 | lot          | west below east
        type: 'block', lot: [0, 5, 1, 6]                                       | lot          | at least 200 cm
        type: 'prop', kind: 'barel', at: [0, 500]                              | kind         | did you mean "barrel"
        type: 'prop', kind: 'container', at: [0, 500]                          | kind         | the medina theme has no prop
        type: 'prop', kind: 'car', at: [0, 500], width: 900                    | width        | does not stretch
        type: 'slope', lot: [0, 300, 100, 400], foot: 'north', from: 0, to: 301 | lot         | too steep
        type: 'slope', lot: [0, 300, 100, 400], foot: 'north', from: 90, to: 0 | to           | must be above
        type: 'terrace', lot: [9000, 9500, 0, 500], level: 100                 | lot          | outside the bounds
        type: 'stairs', lot: [0, 300, 100, 400], foot: 'north'                 | foot         | nothing higher
        type: 'arch', lot: [0, 300, 100, 160], pier: 140                       | pier         | to pass
        type: 'arch', lot: [0, 300, 100, 160], crown: 500                      | crown        | below the wall
        type: 'spawn', at: [0, 2500]                                           | at           | outside the map
        type: 'spawn', at: [-1290, 500]                                        | at           | against a wall
        type: 'spawn', at: [1800, 500]                                         | at           | water
        type: 'spawn', at: [0, 500], up: 340                                   | up           | no floor
        type: 'objective', name: 'A', at: [0, 500]                             | name         | twin_name
        type: 'marker', role: 'flag_base', at: [0, 500]                        | parts[0]     | needs a "team"
        type: 'marker', role: 'bomb_site', at: [0, 500]                        | parts[0]     | needs a "name"
        HOUSE openings: [{type: 'doors', side: 'north', at: [900]}]            | openings[0].at | 900 is outside the north wall; give an X from 115 to 685
        HOUSE openings: [{type: 'doors', side: 'north', at: [300, 400]}]       | openings[0].at | overlaps another
        HOUSE openings: [{type: 'windows', side: 'north', storey: 1, at: [300]}] | openings[0].storey | no room behind
        HOUSE openings: [{type: 'doors', side: 'north', at: [300], height: 400}] | openings[0].height | through the ceiling
        HOUSE DOOR rooms: 2                                                    | rooms        | raise "storeys"
        HOUSE DOOR rooms: 2, storeys: 2                                        | rooms        | nothing leads upstairs
        HOUSE DOOR rooms: 2, storeys: 2, inner_stairs: 'north'                 | inner_stairs | need a wall of 850 cm
        HOUSE DOOR outer_stairs: 'north'                                       | outer_stairs | block the door at [300, 120]
        HOUSE DOOR outer_stairs: 'south', roof: 'ridge_east_west'              | outer_stairs | a flat roof
        """)
    void aFaultyPartIsNamedOnceByLineAndField(String part, String field, String remedy) {
        String written = part.replace("HOUSE", "type: 'house', lot: [0, 800, 100, 900],")
                .replace("DOOR", "openings: [{type: 'doors', side: 'north', at: [300]}],");

        assertThat(problems("{" + written + "}")).singleElement().satisfies(problem -> {
            assertThat(problem.line()).isEqualTo(2);
            assertThat(problem.field()).endsWith(field);
            assertThat(problem.message()).contains(remedy);
        });
    }

    @Test
    void aPlanPastALimitIsRefused() {
        String heap = IntStream.range(0, 201)
                .mapToObj(crate -> "{type: 'prop', kind: 'crate', at: [200, 600]}")
                .collect(Collectors.joining(","));
        String lattice = IntStream.range(0, 200)
                .mapToObj(n -> "{type: 'terrace', level: 10, lot: "
                        + (n % 2 == 0 ? List.of(5 * n, 5 * n + 3, 0, 1200) : List.of(0, 1200, 5 * n, 5 * n + 3)) + "}")
                .collect(Collectors.joining(","));

        assertThat(problems(heap).toString()).contains("brushes in one square", "the limit is 200");
        assertThat(problems(lattice).toString()).contains("the limit of 1500 pieces");
    }

    @Test
    void aPlanNeedsSpawnsAndBoundsInCentimetres() throws IOException {
        assertThat(refusal("{bounds: [-900, 900, -900, 900]}")).contains("bad.json:1", "at least 2 spawns");
        assertThat(refusal("{bounds: [-30, 30, -30, 30]}")).contains("bounds", "centimetre");
        assertThat(refusal("{bounds: [0, 900, 0, 900], symmetry: 'mirror'}")).contains("centre it");
        assertThat(refusal("{format: 2, bounds: [0, 900, 0, 900]}")).contains("format");
    }

    @Test
    void aMapThatIsNotThereIsNamed() {
        assertThatExceptionOfType(UserError.class)
                .isThrownBy(() -> Maps.load("markte"))
                .withMessageContaining("Did you mean market?");
        assertThatExceptionOfType(UserError.class)
                .isThrownBy(() -> Maps.load(folder.resolve("gone.json").toString()))
                .withMessageContaining("no such file");
        assertThatExceptionOfType(UserError.class)
                .isThrownBy(() -> Maps.load("a\0b"))
                .withMessageContaining("There is no map");
    }

    @Test
    void aFileAsNotepadSavesItGivesTheSameLevelUnderItsOwnName() throws IOException {
        String typed =
                "// Mine\r\n" + Files.readString(YARD).replace("\n", "\r\n").replace("\"car\"", "\"Car\"");
        Path file = Files.writeString(folder.resolve("My Yard.JSON"), typed, StandardCharsets.UTF_16);

        assertThat(Maps.load(file.toString()).name()).isEqualTo("My Yard");
        assertThat(Maps.load(file.toString()).level())
                .isEqualTo(Maps.load(YARD.toString()).level());
    }

    @Test
    void aFileThatIsNamedAfterABuiltInMapDoesNotPassForIt() throws IOException {
        Path file = Files.copy(YARD, folder.resolve("market.json"));

        assertThat(Maps.load(file.toString()).name()).isEqualTo("market.json");
    }

    @Test
    void anyNumberMayBeWrongWithoutAnException() throws IOException {
        Xoshiro random = new Xoshiro(12);
        int[] odd = {0, 1, -1, 11, 201, 4000, -1000, 3000, 13_000, -13_000};
        int compiled = 0;
        for (int round = 0; round < 200; round++) {
            String text = Files.readString(round % 2 == 0 ? YARD : QUAY);
            List<MatchResult> numbers =
                    Pattern.compile("-?\\d+").matcher(text).results().toList();
            MatchResult number = numbers.get(random.nextInt(0, numbers.size() - 1));
            Parsed<Plan> parsed = Plan.FILE.parse(
                    "plan",
                    text.substring(0, number.start())
                            + odd[random.nextInt(0, odd.length - 1)]
                            + text.substring(number.end()));
            boolean sound = Maps.check(parsed).isPresent();

            assertThat(parsed.problems().isEmpty()).isEqualTo(sound);
            compiled += sound ? 1 : 0;
        }
        assertThat(compiled).isBetween(20, 180);
    }

    private String refusal(String plan) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.json"), plan);
        return assertThatExceptionOfType(UserError.class)
                .isThrownBy(() -> Maps.load(file.toString()))
                .actual()
                .getMessage();
    }

    private static List<Problem> problems(String parts) {
        Parsed<Plan> parsed = Plan.FILE.parse("plan", """
                {bounds: [-2000, 2000, -2000, 2000], symmetry: 'mirror', parts: [
                %s,
                {type: 'block', lot: [-2000, -1300, 0, 2000]},
                {type: 'water', lot: [1500, 2000, 0, 2000]},
                {type: 'spawn', at: [0, 1800]}]}
                """.formatted(parts));
        assertThat(Maps.check(parsed)).isEmpty();
        return parsed.problems();
    }
}
