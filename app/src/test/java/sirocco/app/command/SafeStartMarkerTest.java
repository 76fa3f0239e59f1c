package sirocco.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafeStartMarkerTest {
    @TempDir
    Path folder;

    private final List<SafeStart> starts = new ArrayList<>();
    private Instant now = Instant.now();

    @AfterEach
    void end() {
        starts.forEach(SafeStart::survived);
    }

    @Test
    void aMarkerThatNobodyHoldsIsOneDeath() throws IOException {
        SafeStart safe = afterADeath();
        assertThat(safe.lastDied()).isTrue();
        safe.survived();
        assertThat(folder).isEmptyDirectory();
        assertThat(start().lastDied()).isFalse();
    }

    @Test
    void aDeathOnEitherSideOfASafeStartThatDrewBlamesTheSettings() throws IOException {
        assertThat(afterADeath().diedAgain()).isFalse();
        SafeStart safe = afterADeath();
        assertThat(safe.diedAgain()).as("no safe start has worked").isFalse();
        safe.drew();
        assertThat(afterADeath().diedAgain()).isTrue();

        start().drew();
        assertThat(afterADeath().diedAgain())
                .as("the settings have worked since")
                .isFalse();
    }

    @Test
    void anotherGameMayLoadForLongButNotHang() {
        SafeStart slow = start();
        now = now.plus(SafeStart.HANG.multipliedBy(5));
        slow.stillLoading();
        SafeStart second = start();
        assertThat(second.lastDied()).isFalse();
        second.survived();
        now = now.plus(SafeStart.HANG.multipliedBy(2));
        assertThat(start().lastDied()).isTrue();
    }

    @Test
    void aSignalIsADeathOnlyWhenItEndsAHang() {
        start().interrupted();
        assertThat(folder).isEmptyDirectory();
        SafeStart hung = start();
        now = now.plus(SafeStart.HANG.multipliedBy(2));
        hung.interrupted();
        assertThat(start().lastDied()).isTrue();
    }

    @Test
    void aFolderThatCannotBeMadeStopsNothing() throws IOException {
        SafeStart start = new SafeStart(Files.createFile(folder.resolve("in the way")), () -> now);
        start.stillLoading();
        start.survived();
        assertThat(start.lastDied()).isFalse();
    }

    private SafeStart afterADeath() throws IOException {
        Files.write(
                folder.resolve("earlier.loading"),
                ByteBuffer.allocate(Long.BYTES).putLong(now.toEpochMilli()).array());
        return start();
    }

    private SafeStart start() {
        starts.add(new SafeStart(folder, () -> now));
        return starts.get(starts.size() - 1);
    }
}
