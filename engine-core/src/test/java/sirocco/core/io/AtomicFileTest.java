package sirocco.core.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void replacesTheFileAndLeavesNothingElse() throws IOException {
        Path file = folder.resolve("new/a.txt");
        AtomicFile.write(file, "the first, longer text");
        AtomicFile.write(file, "second");
        assertThat(file).hasContent("second");
        assertThat(file.getParent().toFile().list()).containsExactly("a.txt");
    }

    @Test
    void aFolderInTheWayIsRefusedAndKept() {
        assertThatThrownBy(() -> AtomicFile.write(folder, "text")).hasMessageContaining("it is a folder");
        assertThat(folder).isDirectory();
    }

    @Test
    void aRenameThatIsRefusedForAMomentIsTriedAgain(@TempDir Path place) throws IOException {
        int[] attempts = {0};

        AtomicFile.persist(place.resolve("late"), file -> {
            if (++attempts[0] < 3) {
                throw new AccessDeniedException(file.toString());
            }
            Files.writeString(file, "done");
        });

        assertThat(place.resolve("late")).hasContent("done");
        assertThatThrownBy(() -> AtomicFile.persist(place, file -> {
                    throw new AccessDeniedException(file.toString());
                }))
                .isInstanceOf(AccessDeniedException.class);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPipeIsWrittenIntoAndNotReplaced(@TempDir Path place) throws Exception {
        Path pipe = place.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Process reader = new ProcessBuilder("cat", pipe.toString()).start();
        try {
            AtomicFile.write(pipe, "text");
            assertThat(Files.isRegularFile(pipe)).isFalse();
            assertThat(reader.getInputStream()).hasContent("text");
        } finally {
            reader.destroy();
        }
    }
}
