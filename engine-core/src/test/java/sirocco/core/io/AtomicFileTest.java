package sirocco.core.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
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
}
