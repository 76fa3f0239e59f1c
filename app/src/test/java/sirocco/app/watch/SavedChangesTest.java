package sirocco.app.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which editors save. */
class SavedChangesTest {
    private static final int LONG_ENOUGH = 3 * SavedChanges.LOOKS_FOR_A_MISSING_FILE;

    @TempDir
    Path folder;

    private Path plan;
    private Path data;
    private SavedChanges changes;

    @BeforeEach
    void write() throws IOException {
        plan = Files.writeString(folder.resolve("mine.json"), "one");
        data = Files.createDirectory(folder.resolve("mod"));
        Files.writeString(data.resolve("gun.json"), "gun");
        changes = new SavedChanges(List.of(plan, data));
    }

    @Test
    void aChangeOfTheSameSizeAndTimeCountsOnce() throws IOException {
        FileTime time = Files.getLastModifiedTime(plan);
        Files.setLastModifiedTime(Files.writeString(plan, "two"), time);
        assertThat(saves(2)).isOne();
        assertThat(saves(LONG_ENOUGH)).isZero();
    }

    @Test
    void aRenameOverTheFileCountsEachTime() throws IOException {
        for (String text : List.of("two", "three")) {
            Files.move(Files.writeString(folder.resolve("draft"), text), plan, StandardCopyOption.ATOMIC_MOVE);
            assertThat(saves(2)).isOne();
        }
    }

    @Test
    void anEmptyMomentAndAHalfWrittenFileAreWaitedOut() throws IOException {
        Files.writeString(plan, "");
        assertThat(saves(5)).isZero();
        Files.writeString(plan, "tw");
        assertThat(saves(1)).isZero();
        Files.writeString(plan, "two");
        assertThat(saves(LONG_ENOUGH)).isOne();
    }

    @Test
    void aMissingMomentIsWaitedOutButADeletionCounts() throws IOException {
        Path gun = data.resolve("gun.json");
        Files.move(gun, data.resolve("gun.json~"));
        assertThat(saves(5)).isZero();
        Files.writeString(gun, "gun");
        assertThat(saves(LONG_ENOUGH)).isZero();
        Files.delete(gun);
        assertThat(saves(LONG_ENOUGH)).isOne();
    }

    @Test
    void anEditorsOwnFilesAreNoChangeButANewDataFileIs() throws IOException {
        for (String name : List.of(".gun.json.swp", ".#gun.json", "#gun.json#", "gun.json___jb_tmp___", "4913")) {
            Files.writeString(data.resolve(name), "scratch");
        }
        assertThat(saves(LONG_ENOUGH)).isZero();
        Files.writeString(Files.createDirectory(data.resolve("more")).resolve("skill.json"), "skill");
        assertThat(saves(2)).isOne();
    }

    @Test
    void aSaveThatOvertakesTheLoadingIsLoadedAfresh() throws IOException {
        Files.writeString(plan, "two");
        assertThat(saves(2)).isOne();
        Files.writeString(plan, "");
        assertThat(changes.stillTheSame()).isFalse();
        Files.writeString(plan, "two");
        assertThat(saves(LONG_ENOUGH)).isOne();
        assertThat(changes.stillTheSame()).isTrue();
    }

    private long saves(int looks) {
        return IntStream.range(0, looks).filter(look -> changes.look()).count();
    }
}
