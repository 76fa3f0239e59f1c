package sirocco.core.level;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.core.math.Fixed;

class LevelFormatTest {
    private static final Bounds MAP = box(100, 30);
    private static final Plane LID = new Plane(0, Fixed.ONE, 0, 0);
    private static final List<Marker> MARKERS = List.of(new Marker(Marker.Role.FLAG_BASE, "Red", 1, 2, 3, 4, 5, 1));

    /** Samples of each version, as it was first written. */
    private static final String FORMAT_1 =
            "01789cfb3f87010cfe83e814209683d20c0c8cffff43e5403423120602267606340000b9960826";

    private static final String FORMAT_2 =
            "02789cfb3f87010cfe83e814209683d20c0c8cffff43e540342312060226760634c0c8c4c4cc0ca21919988352"
                    + "53a04a99801824ca02c4ac20310016e90961";

    private static final Path EVERY_SECTION = Path.of("src/test/resources/sirocco/core/level/format-2.level");

    @Test
    void samplesOfBothFormatsStillRead() throws IOException {
        assertThat(LevelFormat.read(HexFormat.of().parseHex(FORMAT_1)))
                .isEqualTo(with(Theme.MEDINA, WeatherKind.CLEAR, List.of()));
        assertThat(LevelFormat.read(HexFormat.of().parseHex(FORMAT_2)))
                .isEqualTo(with(Theme.VILLAGE, WeatherKind.DUST, MARKERS));
    }

    @Test
    void aSampleWithEverySectionStillReads() throws IOException {
        Level bare = with(Theme.HARBOUR, WeatherKind.RAIN, MARKERS, true);
        Level expected = bare.with(List.of(owning(0, 1), adding(FixturePhase.UNBROKEN, box(1, 1))));

        assertThat(LevelFormat.read(Files.readAllBytes(EVERY_SECTION))).isEqualTo(expected);
    }

    @Test
    void eachSectionSurvivesAloneAndChangesTheHash() throws IOException {
        List<Level> levels = List.of(
                with(Theme.MEDINA, WeatherKind.CLEAR, List.of()),
                with(Theme.HARBOUR, WeatherKind.CLEAR, List.of()),
                with(Theme.MEDINA, WeatherKind.OVERCAST, List.of()),
                with(Theme.MEDINA, WeatherKind.CLEAR, MARKERS),
                with(Theme.MEDINA, WeatherKind.CLEAR, List.of(), true),
                fitted(owning(0, 1), adding(FixturePhase.UNBROKEN, box(1, 1))));
        for (Level level : levels) {
            assertThat(LevelFormat.read(LevelFormat.write(level))).isEqualTo(level);
        }
        assertThat(levels.stream().map(Level::hash)).doesNotHaveDuplicates();
        assertThat(levels.stream().map(level -> (int) LevelFormat.write(level)[0]))
                .containsExactly(1, 2, 2, 2, 2, 2);
    }

    @Test
    void tooManyBytesAreRefusedUnread() {
        byte[] padded = Arrays.copyOf(LevelFormat.write(of(List.of(), List.of())), LevelLimits.BYTES + 1);

        assertThatIOException().isThrownBy(() -> LevelFormat.read(padded)).withMessageContaining("1048577 bytes");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void aLevelPastALimitIsRefusedByName(String cause, Level level) {
        assertThat(LevelLimits.breach(level)).get().asString().contains(cause);
        assertThatIOException()
                .isThrownBy(() -> LevelFormat.read(LevelFormat.write(level)))
                .withMessageContaining(cause);
    }

    static Stream<Arguments> aLevelPastALimitIsRefusedByName() {
        SpawnPoint spawn = new SpawnPoint(0, 0, 0, 0, 0);
        return Stream.of(
                arguments("12001 brushes", of(nCopies(12_001, brush(box(1, 1))), List.of())),
                arguments("6001 placements", of(List.of(), nCopies(6001, piece("CRATE", 1)))),
                arguments("9 gates", of(List.of(), nCopies(9, piece("GATE", 1)))),
                arguments("257 spawns", spawning(MAP, nCopies(257, spawn))),
                arguments("257 markers", with(Theme.MEDINA, WeatherKind.CLEAR, nCopies(257, MARKERS.get(0)))),
                arguments("bounds beyond the limit of 100 m", spawning(box(101, 1), List.of())),
                arguments("inside out", spawning(box(-1, 1), List.of())),
                arguments("a spawn outside", spawning(MAP, List.of(new SpawnPoint(0, Integer.MIN_VALUE, 0, 0, 0)))),
                arguments("a team", spawning(MAP, List.of(new SpawnPoint(0, 0, 0, 0, 2)))),
                arguments("a brush beyond", of(List.of(brush(box(161, 1))), List.of())),
                arguments("13 cuts", of(List.of(brush(box(1, 1), nCopies(13, LID))), List.of())),
                arguments("unit length", of(List.of(brush(box(1, 1), List.of(new Plane(0, 0, 0, 0)))), List.of())),
                arguments("negative size", of(List.of(), List.of(piece("CRATE", -1)))),
                arguments("one line", of(List.of(), List.of(piece("A\nB", 1)))),
                arguments("square metres of brushes", of(nCopies(7, brush(box(100, 1))), List.of())),
                arguments("cubic metres", of(nCopies(2, brush(MAP)), List.of())),
                arguments("square metres of ground", of(List.of(), nCopies(26, piece("EARTH", 100)))),
                arguments("square metres of walls", of(List.of(), nCopies(9, piece("BUILDING", 100)))),
                arguments("1025 fixtures", fitted().with(nCopies(1025, adding(1, box(1, 1))))),
                arguments("not the level's", fitted(owning(1, 1))),
                arguments("not the level's", fitted(owning(1, Integer.MAX_VALUE))),
                arguments("another's", fitted(owning(0, 1), owning(0, 1))),
                arguments("nothing to hit", fitted(adding(FixturePhase.BROKEN.bit(), box(1, 1)))),
                arguments("no known phase", fitted(adding(33, box(1, 1)))),
                arguments("a fixture of more than 40 m", fitted(adding(1, box(21, 1)))),
                arguments("201 brushes in one square", fitted().with(nCopies(200, adding(1, box(1, 1))))),
                arguments("201 brushes in one square", of(nCopies(201, brush(box(1, 1))), List.of())));
    }

    @Test
    void aLevelAtTheLimitsIsAccepted() {
        assertThat(LevelLimits.breach(of(
                        nCopies(200, brush(box(1, 1), nCopies(12, LID))), nCopies(6000, piece("CRATE", 1)))))
                .isEmpty();
        assertThat(LevelLimits.breach(of(List.of(brush(box(160, 1))), List.of())))
                .isEmpty();
    }

    private static Level with(Theme theme, WeatherKind weather, List<Marker> markers) {
        return with(theme, weather, markers, false);
    }

    private static Level with(Theme theme, WeatherKind weather, List<Marker> markers, boolean placesBalconies) {
        return new Level(
                MAP,
                List.of(brush(box(1, 1))),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                theme,
                weather,
                markers,
                placesBalconies);
    }

    private static Level of(List<Brush> brushes, List<Placement> placements) {
        return new Level(MAP, brushes, placements, List.of(), List.of());
    }

    private static Level fitted(Fixture... fixtures) {
        return of(List.of(brush(box(1, 1))), List.of()).with(List.of(fixtures));
    }

    private static Fixture owning(int firstBrush, int count) {
        return new Fixture(Fixture.Kind.CRATE, piece("CRATE", 1), firstBrush, count, List.of());
    }

    private static Fixture adding(int phases, Bounds solid) {
        return new Fixture(Fixture.Kind.DOOR, piece("DOOR", 1), 0, 0, List.of(new Fixture.Part(brush(solid), phases)));
    }

    private static Level spawning(Bounds bounds, List<SpawnPoint> spawns) {
        return new Level(bounds, List.of(), List.of(), spawns, List.of());
    }

    private static Brush brush(Bounds box) {
        return brush(box, List.of());
    }

    private static Brush brush(Bounds box, List<Plane> cuts) {
        return new Brush(box, cuts, Surface.STONE, Brush.SOLID);
    }

    private static Placement piece(String kind, int metres) {
        return new Placement(kind, 0, 0, 0, 0, Fixed.of(metres), Fixed.of(metres), Fixed.of(metres), 0);
    }

    private static Bounds box(int reach, int height) {
        return new Bounds(Fixed.of(-reach), 0, Fixed.of(-reach), Fixed.of(reach), Fixed.of(height), Fixed.of(reach));
    }
}
