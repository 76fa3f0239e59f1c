package sirocco.render.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds files in a cache's folder. */
public final class CacheFiles {
    private CacheFiles() {}

    /** The files of one kind, whatever their keys. */
    public static List<Path> all(Path folder, String name) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().startsWith(name + "-"))
                    .toList();
        }
    }

    public static Path only(Path folder, String name) throws IOException {
        List<Path> files = all(folder, name);
        assertThat(files).hasSize(1);
        return files.get(0);
    }
}
