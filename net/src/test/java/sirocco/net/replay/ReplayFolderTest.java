package sirocco.net.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.config.Config;
import sirocco.core.io.UserError;
import sirocco.core.match.Mode;
import sirocco.core.session.ReplayLabel;
import sirocco.core.session.ReplayShelf;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.net.Toy;
import sirocco.net.match.Summary;
import sirocco.net.server.BotMatch;

class ReplayFolderTest {
    private static final Summary SUMMARY = new Summary(
            7,
            Mode.TDM,
            "yard",
            List.of(),
            0,
            0,
            null,
            new Summary.Result(1, List.of(61, 75), 1),
            new Summary.FixtureCounts(0, 0),
            List.of(player("Fennec", true), player("Ada", false)),
            null);

    @TempDir
    Path folder;

    private ReplayFolder replays;
    private List<Path> oldestFirst;

    @BeforeEach
    void recordFour() throws IOException {
        replays = new ReplayFolder(folder);
        oldestFirst = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            ReplayWriter recorder = begin();
            recorder.finish(new MatchState(), SUMMARY);
            replays.flush();
            oldestFirst.add(Files.setLastModifiedTime(recorder.path(), FileTime.fromMillis(1000L * i)));
        }
    }

    @AfterEach
    void close() {
        replays.close();
    }

    @Test
    void matchesThatBeginTogetherEachHaveTheirOwnFile() {
        assertThat(listed())
                .containsExactly(oldestFirst.get(3), oldestFirst.get(2), oldestFirst.get(1), oldestFirst.get(0));
    }

    @Test
    void aFinishedReplayIsListedWithItsResultAndAnUnfinishedOneWithItsMapAndMode() {
        ReplayShelf.Entry finished = replays.list().replays().get(0);
        ReplayLabel.Outcome outcome = new ReplayLabel.Outcome(
                false, "", List.of(61, 75), 1, List.of(new ReplayLabel.Person("Ada", 1, true, -50, 3, 4)));
        assertThat(finished.label()).contains(new ReplayLabel("yard", Mode.TDM, Optional.of(outcome)));
        assertThat(finished.botsAlone()).isFalse();

        begin().abandon();
        replays.flush();

        String map = Toy.ARENA.setup(7, Toy.OPTIONS.rules()).map();
        assertThat(replays.list().replays().get(0).label())
                .contains(new ReplayLabel(map, Toy.OPTIONS.rules().mode(), Optional.empty()));
    }

    @Test
    void aRenamedReplayStaysKeptAndNeverReplacesAnother() {
        replays.keep(oldestFirst.get(3), true);
        replays.rename(oldestFirst.get(3), " Ada's ace ");
        Path renamed = folder.resolve("Ada's ace.replay");

        assertThat(replays.list().replays().get(0))
                .matches(entry -> entry.kept() && entry.file().equals(renamed));
        assertThatThrownBy(() -> replays.rename(oldestFirst.get(0), "Ada's ace"))
                .hasMessageContaining("Another replay is called");
        replays.delete(renamed);
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "../up", "a/b", "a\\b", "c:d", ".hidden", "-flag", "two\nlines"})
    void aNameThatIsUnfitForAFileIsRefused(String name) {
        assertThatThrownBy(() -> replays.rename(oldestFirst.get(0), name)).isInstanceOf(UserError.class);
        assertThat(oldestFirst.get(0)).exists();
    }

    @Test
    void aReplayThatIsBeingRecordedIsNeitherRenamedNorDeleted() {
        ReplayWriter running = begin();
        replays.flush();

        assertThatThrownBy(() -> replays.delete(running.path())).hasMessageContaining("still being recorded");
        assertThatThrownBy(() -> replays.rename(running.path(), "Live")).hasMessageContaining("still being recorded");
        running.abandon();
    }

    private static Summary.Player player(String name, boolean bot) {
        return new Summary.Player(name, 1, bot, -50, 3, 4, 0, 0, 0, 0, new TreeMap<>(), new TreeMap<>());
    }

    @Test
    void theCapRemovesTheOldestButNeverOneThatIsKept() throws IOException {
        replays.keep(oldestFirst.get(0), true);

        replays.cap(2 * Files.size(oldestFirst.get(0)));

        assertThat(listed()).containsExactly(oldestFirst.get(3), oldestFirst.get(0));
        replays.keep(oldestFirst.get(0), false);
        replays.cap(0);
        assertThat(listed()).isEmpty();
    }

    @Test
    void theCapIsStoredAndHoldsWhenTheNextMatchBegins() throws IOException {
        Files.writeString(folder.resolve("shelf.properties"), "version=1\ncap_bytes=1\n");
        Path notOurs = Files.writeString(folder.resolve("holiday.replay"), "From another game, and long enough");

        ReplayWriter running = begin();
        replays.flush();

        assertThat(replays.list().capBytes()).isEqualTo(1);
        assertThat(listed()).containsExactly(running.path());
        assertThat(notOurs).exists();
        running.abandon();
    }

    @Test
    void aNightOfBotsAloneRemovesNoReplayOfPeople() throws IOException {
        Summary bots = new Summary(
                7,
                Mode.TDM,
                "yard",
                List.of(),
                0,
                0,
                null,
                SUMMARY.result(),
                SUMMARY.fixtures(),
                List.of(player("Fennec", true)),
                null);
        replays.cap(replays.list().usedBytes());

        for (int match = 0; match < 3; match++) {
            ReplayWriter recorder = begin();
            recorder.tick(1, new byte[1], 1);
            MatchState last = new MatchState();
            last.match.set(MatchField.TICK, 1);
            replays.flush();
            recorder.finish(last, bots);
            replays.flush();
        }

        assertThat(listed()).containsAll(oldestFirst).hasSize(5);
    }

    @Test
    void aCapThatCannotBeReadRemovesNothing() throws IOException {
        Files.writeString(folder.resolve("shelf.properties"), "cap_bytes=lots");

        begin().abandon();
        replays.flush();

        assertThat(listed()).hasSize(5);
    }

    @ParameterizedTest
    @CsvSource({"5GB,5000000000", "500 mb,500000000", "1.5G,1500000000", "2GiB,2147483648", "123,123", "0,0"})
    void theStoredCapIsReadAsPeopleWriteIt(String written, long bytes) throws IOException {
        Files.writeString(folder.resolve("shelf.properties"), "\ufeffcap_bytes = " + written + " \r\n");

        assertThat(replays.list().capBytes()).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"5.000", "1,5GB", "-1", "GB", ""})
    void anAmbiguousSizeIsNone(String written) {
        assertThat(ByteCount.parse(written)).isEmpty();
    }

    @Test
    void aGivenCapTakesThePlaceOfTheStoredOne() {
        try (ReplayFolder capped = new ReplayFolder(folder, OptionalLong.of(1))) {
            ReplayWriter running = capped.record(Toy.ARENA, Toy.ARENA.setup(7, Toy.OPTIONS.rules()));
            capped.flush();

            assertThat(listed()).containsExactly(running.path());
            running.abandon();
        }
        assertThat(replays.list().capBytes()).isEqualTo(ReplayShelf.DEFAULT_CAP_BYTES);
    }

    @Test
    void aMatchNeverTouchesTheDiskAndOneThatStoppedLeavesNoEmptyReplay() throws InterruptedException {
        Path stopped = folder.resolve("stopped");
        ScheduledThreadPoolExecutor disk = new ScheduledThreadPoolExecutor(1);
        CompletableFuture<Void> resumed = new CompletableFuture<>();
        disk.execute(resumed::join);
        ReplayWriter recorder;
        try (ReplayFolder slow = new ReplayFolder(stopped, OptionalLong.empty(), disk)) {
            recorder = slow.record(Toy.ARENA, Toy.ARENA.setup(7, Toy.OPTIONS.rules()));
            for (int tick = 1; tick < 200 * Config.TICK_RATE; tick++) {
                recorder.tick(tick, new byte[1], 1);
            }
            recorder.abandon();

            assertThat(stopped).doesNotExist();
            resumed.complete(null);
        }
        disk.awaitTermination(1, TimeUnit.MINUTES);

        assertThat(recorder.failure()).hasMessageContaining("the disk does not keep up");
        assertThat(stopped).isEmptyDirectory();
    }

    @Test
    void aFullDiskIsNamed() {
        Assumptions.assumeTrue(Files.isWritable(Path.of("/dev/full")));

        assertThatThrownBy(() -> new BotMatch(Toy.ARENA, Toy.OPTIONS, Path.of("/dev/full")).step())
                .isInstanceOf(UserError.class)
                .hasMessageContaining("free space");
    }

    private ReplayWriter begin() {
        return replays.record(Toy.ARENA, Toy.ARENA.setup(7, Toy.OPTIONS.rules()));
    }

    private List<Path> listed() {
        return replays.list().replays().stream().map(ReplayShelf.Entry::file).toList();
    }
}
