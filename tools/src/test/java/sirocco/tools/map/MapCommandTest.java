package sirocco.tools.map;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import sirocco.ai.ground.Lattice;
import sirocco.ai.ground.Patches;
import sirocco.app.wiring.Simulations;
import sirocco.core.image.Image;
import sirocco.core.level.Level;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.render.image.Png;
import sirocco.tools.ToolsMain;
import sirocco.world.Maps;

/** The tools that a map maker uses, on the manual's own examples. */
class MapCommandTest {
    private static final String EXAMPLES = "../docs/examples/maps/";

    @TempDir
    Path folder;

    @Test
    void eachListedMapWritesAPlanThatCompilesToItsHash() throws IOException {
        JsonNode names = run(0, "map", "--list").get("maps");

        assertThat(names).extracting(JsonNode::asText).contains("market");
        for (JsonNode name : names) {
            String file = folder.resolve("mine.json").toString();
            String hash =
                    run(0, "map", name.asText(), "--out", file).get("hash").asText();

            assertThat(Long.parseUnsignedLong(hash, 16))
                    .isEqualTo(Maps.load(name.asText()).level().hash());
            assertThat(run(0, "map", file).get("hash").asText()).isEqualTo(hash);
        }
    }

    @Test
    void thePictureShowsHousesWaterSpawnsAndHeight() {
        Path file = folder.resolve("quay.png");
        run(0, "map", EXAMPLES + "quay.json", "--picture", file.toString());
        Image picture = Png.read(file);

        assertThat(colourAt(picture, 550, 2750)).isEqualTo(MapDrawing.SOLID);
        assertThat(colourAt(picture, 2550, 1550)).isEqualTo(MapDrawing.WATER);
        assertThat(colourAt(picture, 800, 2200)).isEqualTo(MapDrawing.FIRST_TEAM);
        assertThat(colourAt(picture, 800, -2200)).isEqualTo(MapDrawing.SECOND_TEAM);
        assertThat(colourAt(picture, -2450, 450)).isNotEqualTo(colourAt(picture, -900, 450));
    }

    @Test
    void botcheckPlaysTheModesThatAMapAllows() throws IOException {
        Path file = Files.writeString(folder.resolve("bare.json"), """
                {"bounds": [-400, 400, -400, 400],
                 "parts": [{"type": "spawn", "at": [0, 200]}, {"type": "spawn", "at": [0, -200]}]}""");

        JsonNode report = run(1, "botcheck", "--map", file.toString(), "--seeds", "1", "--seconds", "1");

        assertThat(report.get("modes").findValuesAsText("mode")).containsExactly("tdm", "ffa", "gun");
    }

    @Test
    void validateReadsPlansAndNamesAMistakeThatOnlyBuildingFinds() throws IOException {
        String yard = Files.readString(Path.of(EXAMPLES, "yard.json"));
        Path file = Files.writeString(folder.resolve("yard.json"), yard.replace("\"at\": [750]", "\"at\": [1750]"));
        JsonNode error = run(1, "validate", file.toString()).at("/errors/0");

        assertThat(run(0, "validate", EXAMPLES).get("entries")).hasSize(2);
        assertThat(error.get("line").asInt()).isEqualTo(13);
        assertThat(error.get("field").asText()).isEqualTo("parts[3].openings[1].at");
        assertThat(Files.readString(Path.of("../docs/maps.md")))
                .contains(yard, error.get("message").asText());
    }

    @Test
    void theManualsSchemaIsCurrent() {
        run(0, "schemas", "--out", folder.toString());

        assertThat(Path.of("../docs/schemas/map.schema.json"))
                .as("refresh it with: sirocco-tools schemas --out docs/schemas")
                .hasSameTextualContentAs(folder.resolve("map.schema.json"));
    }

    @ParameterizedTest
    @CsvSource({"yard, tdm", "yard, ffa", "quay, dom"})
    void botsFightOnTheExamples(String map, String mode) {
        JsonNode summary = run(
                0,
                "simulate",
                "--map",
                EXAMPLES + map + ".json",
                "--mode",
                mode,
                "--bots",
                "8",
                "--seed",
                "1",
                "--seconds",
                "30");

        assertThat(summary.get("players").findValues("kills")).anyMatch(kills -> kills.asInt() > 0);
    }

    @Test
    void botsFindEveryLevelOfTheQuayAndNoWater() {
        Level quay = Maps.load(EXAMPLES + "quay.json").level();
        Patches ways = new Simulations().navigation(quay).patches();
        Lattice lattice = ways.lattice;
        int[][] places = {{600, -120, 0}, {2700, 0, 0}, {-500, 280, 1100}, {-1700, 640, -1000}, {-750, 160, 0}};

        assertThat(IntStream.range(0, ways.size())).allMatch(ways::escapable);
        assertThat(Stream.of(places))
                .allMatch(at -> lattice.cellAt(new Vec()
                                .set(Fixed.centimetres(at[0]), Fixed.centimetres(at[1]), Fixed.centimetres(at[2])))
                        != Lattice.NONE);
        assertThat(quay.markers())
                .allMatch(at -> lattice.cellAt(new Vec().set(at.x(), at.y(), at.z())) != Lattice.NONE);
        assertThat(IntStream.range(0, lattice.size()))
                .noneMatch(cell -> lattice.x(cell) > Fixed.of(20) && Math.abs(lattice.z(cell)) > Fixed.of(3));
        assertThat(IntStream.range(0, lattice.size()).map(lattice::y).max().orElseThrow())
                .as("the highest place is an upstairs window's sill, and no roof")
                .isBetween(Fixed.centimetres(729), Fixed.centimetres(731));
    }

    /** The quay is 6,000 cm square, about the origin. */
    private static int colourAt(Image picture, int x, int z) {
        return ~Image.OPAQUE
                & picture.get(
                        MapDrawing.LEFT + (x + 3000) * MapDrawing.SIDE / 6000,
                        MapDrawing.TOP + (z + 3000) * MapDrawing.SIDE / 6000);
    }

    private static JsonNode run(int status, String command, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter log = new StringWriter();
        String[] line = Stream.of(new String[] {command, "--json"}, arguments)
                .flatMap(Stream::of)
                .toArray(String[]::new);
        int actual = new CommandLine(ToolsMain.class)
                .registerConverter(Mode.class, Mode::new)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(log))
                .execute(line);

        assertThat(actual).as("%s%s", out, log).isEqualTo(status);
        try {
            return new ObjectMapper().readTree(out.toString());
        } catch (IOException failure) {
            throw new AssertionError(out.toString(), failure);
        }
    }
}
