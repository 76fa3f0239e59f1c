package sirocco.net.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.io.UserError;
import sirocco.core.session.ReplayShelf;
import sirocco.core.state.MatchState;
import sirocco.net.Toy;
import sirocco.net.server.BotMatch;

class ReplayFolderTest {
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
            recorder.finish(new MatchState());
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
    void aCapThatCannotBeReadRemovesNothing() throws IOException {
        Files.writeString(folder.resolve("shelf.properties"), "cap_bytes=lots");

        begin().abandon();
        replays.flush();

        assertThat(listed()).hasSize(5);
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
