package sirocco.render.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BakeCacheTest {
    @TempDir
    Path folder;

    private int bakes;

    private byte[] bake() {
        bakes++;
        return new byte[] {1, 2, 3};
    }

    @Test
    void bakesOnceUntilTheKeyChanges() {
        new BakeCache(folder).fetch("thing", "old", this::bake);
        assertThat(new BakeCache(folder).fetch("thing", "old", this::bake)).containsExactly(1, 2, 3);
        assertThat(bakes).isOne();

        new BakeCache(folder).fetch("thing", "new", this::bake);
        assertThat(bakes).isEqualTo(2);
    }

    @Test
    void fileThatIsCutShortAnywhereIsRebuilt() throws IOException {
        BakeCache cache = new BakeCache(folder);
        cache.fetch("thing", "key", this::bake);
        byte[] whole = Files.readAllBytes(folder.resolve("thing.bake"));

        for (int length : new int[] {0, 20, whole.length - 1}) {
            Files.write(folder.resolve("thing.bake"), Arrays.copyOf(whole, length));
            assertThat(cache.fetch("thing", "key", this::bake)).containsExactly(1, 2, 3);
            assertThat(folder.resolve("thing.bake")).hasBinaryContent(whole);
        }
    }

    @Test
    void folderThatCannotBeWrittenCostsOnlyTime() throws IOException {
        Path blocked = Files.writeString(folder.resolve("file"), "in the way");

        assertThat(new BakeCache(blocked).fetch("thing", "key", this::bake)).containsExactly(1, 2, 3);
    }
}
