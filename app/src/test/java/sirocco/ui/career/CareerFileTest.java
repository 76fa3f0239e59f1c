package sirocco.ui.career;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.io.AtomicFile;
import sirocco.core.json.Source;
import sirocco.core.state.Medal;

class CareerFileTest {
    private static final Career KILL = Career.of(Service.ofTotals(Figures.of(stat -> stat == Stat.KILLS ? 1 : 0)));

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private Path home;
    private Path file;
    private String sample;

    @BeforeEach
    void putTheSampleInPlace(@TempDir Path folder) throws IOException {
        home = folder;
        file = home.resolve("career.json");
        sample = Source.resource(CareerFileTest.class, "career-v1.json").text();
        Files.writeString(file, sample);
    }

    @Test
    void theSampleOfVersionOneOpensWhole() {
        Career career = read();

        assertThat(career.service().totals()).isEqualTo(new Figures(3, 2, 1, 1260, 5350, 44, 21, 7, 9, 910, 236, 4));
        assertThat(career.service().gun(1001).kills()).isEqualTo(41);
        assertThat(career.service().maps().get("tannery").wins()).isEqualTo(2);
        assertThat(career.service().modes().get("tdm").deaths()).isEqualTo(21);
        assertThat(career.service().medals()).containsEntry(Service.keyOf(Medal.DOUBLE_KILL), 5L);
        assertThat(career.service()
                        .best(PersonalBest.Kind.LONGEST_KILL)
                        .orElseThrow()
                        .value())
                .isEqualTo(47);
        assertThat(career.service().form()).extracting(PastMatch::kills).containsExactly(16, 20, 8);
        assertThat(career.stars("first_light")).isEqualTo(2);
        assertThat(career.dailyScore(LocalDate.of(2027, 1, 15))).contains(1000);
        assertThat(career.courseTime()).contains(171_400);
        assertThat(career.camouflages()).isEqualTo(Map.of("1001", 2));
        assertThat(add(Career.NEW)).isEqualTo(career).isEqualTo(read());
        assertThat(warnings).isEmpty();
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() throws IOException {
        Career clean = read();
        Files.writeString(file, "\uFEFF" + sample.replace("\n", "\r\n"), StandardCharsets.UTF_16LE);

        assertThat(read()).isEqualTo(clean);
    }

    @Test
    void aWorseResultLeavesTheBest() {
        LocalDate day = LocalDate.of(2027, 1, 15);
        Career before = read();

        assertThat(add(Career.ofStars("first_light", 1)
                        .plus(Career.ofDailyScore(day, 999))
                        .plus(Career.ofCourseTime(171_401))))
                .isEqualTo(before);
        assertThat(add(Career.ofCourseTime(90_000)).courseTime()).contains(90_000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "\0\0\0\0", "{\"format\": 1, \"service\": {\"tot", "[]", "{\"tour\": {\"first_light\": -1}}"
            })
    void aDamagedFileIsSetAsideAndTheCopyGoesOn(String damage) throws IOException {
        add(KILL);
        Files.writeString(file, damage);

        assertThat(read().service().totals().kills()).isEqualTo(45);
        assertThat(add(KILL).service().totals().kills()).isEqualTo(46);
        assertThat(home.resolve("career.unreadable-1.json")).hasContent(damage);
        assertThat(warnings).anyMatch(warning -> warning.contains("restored from career.backup.json"));
        warnings.clear();
        assertThat(read().service().totals().kills()).isEqualTo(46);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aNewerGamesFileIsNeverTouchedAndPlayGoesOnBesideIt() throws IOException {
        String newer = "{\"format\": 2, \"ranks\": [7]}";
        Files.writeString(file, newer);
        add(KILL);

        assertThat(add(KILL).service().totals().kills()).isEqualTo(2);
        assertThat(file).hasContent(newer);
        assertThat(home.resolve("career.backup.json")).doesNotExist();
        assertThat(warnings)
                .allMatch(warning -> warning.contains("Update the game"))
                .isNotEmpty();
    }

    @Test
    void whatAFullDiskRefusedIsSavedOnceWhenThereIsRoom() {
        Set<String> refused = new HashSet<>(Set.of("career.json", "career.backup.json"));
        CareerKeeper keeper = new CareerKeeper(
                new CareerFile(home, (path, text) -> {
                    if (refused.contains(path.getFileName().toString())) {
                        throw new IOException("No space left on device");
                    }
                    AtomicFile.write(path, text);
                }),
                Runnable::run);
        keeper.add(KILL);
        keeper.add(KILL);

        assertThat(file).hasContent(sample);
        assertThat(keeper.career().service().totals().kills()).isEqualTo(46);
        assertThat(keeper.nextWarning()).contains("No space left", "keep trying");
        assertThat(keeper.nextWarning()).isNull();

        refused.remove("career.json");
        keeper.save();
        keeper.save();
        assertThat(read().service().totals().kills()).isEqualTo(46);
    }

    @Test
    void aChangeIsWrittenOnlyByTheBackgroundsWork() {
        List<Runnable> jobs = new ArrayList<>();
        CareerKeeper keeper = new CareerKeeper(new CareerFile(home), jobs::add);
        keeper.add(KILL);

        assertThat(file).hasContent(sample);
        jobs.forEach(Runnable::run);
        assertThat(read()).isEqualTo(keeper.career());
        assertThat(read().service().totals().kills()).isEqualTo(45);
    }

    @Test
    void twoGamesThatShareAHomeBothCount() {
        List<CareerKeeper> games = Stream.generate(() -> new CareerKeeper(new CareerFile(home), Runnable::run))
                .limit(2)
                .toList();
        games.stream()
                .map(game -> CompletableFuture.runAsync(
                        () -> IntStream.range(0, 15).forEach(kill -> game.add(KILL)), job -> new Thread(job).start()))
                .toList()
                .forEach(CompletableFuture::join);
        games.forEach(CareerKeeper::save);

        assertThat(read().service().totals().kills()).isEqualTo(44 + 30);
    }

    @Test
    void aCareerAtEveryLimitCanStillBeRead() {
        Figures most = Figures.of(stat -> Long.MAX_VALUE);
        Map<String, Figures> many = IntStream.range(0, 2 * Career.MOST_KEYS)
                .boxed()
                .collect(Collectors.toMap(key -> "%040d".formatted(key), key -> most));
        Map<String, Integer> days = IntStream.range(0, Career.DAYS_KEPT + 5)
                .boxed()
                .collect(Collectors.toMap(day -> LocalDate.ofEpochDay(day).toString(), day -> day));
        Service service = new Service(most, many, many, many, Map.of(), List.of(), List.of());

        Career sum = add(new Career(service, Map.of(), days, Optional.empty(), true, Map.of()));

        assertThat(read()).isEqualTo(sum);
        assertThat(sum.daily()).hasSize(Career.DAYS_KEPT).doesNotContainKey("1970-01-01");
        assertThat(warnings).isEmpty();
    }

    private Career read() {
        return new CareerFile(home).read(warnings::add);
    }

    private Career add(Career change) {
        return new CareerFile(home).add(change, warnings::add);
    }
}
