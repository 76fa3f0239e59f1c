package sirocco.render.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    void thingsMadeFromDifferentInputsLiveSideBySide() {
        BakeCache cache = new BakeCache(folder);
        cache.fetch("street", "market", () -> new byte[] {1});
        cache.fetch("street", "harbour", () -> new byte[] {2});

        assertThat(cache.fetch("street", "market", this::bake)).containsExactly(1);
        assertThat(cache.fetch("street", "harbour", this::bake)).containsExactly(2);
    }

    @Test
    void whatWasUsedLongestAgoGoesAtTheCap() throws IOException {
        BakeCache cache = new BakeCache(folder, 3500);
        List<String> names = List.of("first", "second", "third");
        for (String name : names) {
            cache.fetch(name, "key", () -> new byte[1000]);
            Files.setLastModifiedTime(
                    CacheFiles.only(folder, name), FileTime.fromMillis(60_000L * (1 + names.indexOf(name))));
        }
        cache.fetch("first", "key", this::bake);
        cache.fetch("fourth", "key", () -> new byte[1000]);

        assertThat(Stream.of("first", "second", "third", "fourth").filter(name -> cache.holds(name, "key")))
                .containsExactly("first", "third", "fourth");
    }

    @Test
    void filesOfTheFirstFormatAndAbandonedDraftsGoAndNothingElse() throws IOException {
        Files.writeString(folder.resolve("light-5.bake"), "sirocco bake 1\nand its content");
        Files.setLastModifiedTime(Files.createFile(folder.resolve(draft())), FileTime.fromMillis(0));
        Path beingWritten = Files.createFile(folder.resolve(draft()));
        Path recipe = Files.writeString(folder.resolve("bread.bake"), "flour, water, salt");
        Path tickets = Files.createDirectory(folder.resolve("tickets"));

        new BakeCache(folder, 0).fetch("thing", "key", this::bake);

        try (Stream<Path> left = Files.list(folder)) {
            assertThat(left).containsExactlyInAnyOrder(beingWritten, recipe, tickets);
        }
    }

    private static String draft() {
        return "." + UUID.randomUUID() + ".part";
    }

    @Test
    void copiesOfTheGameThatEvictEachOtherStillGetTheRightBytes() {
        IntStream.range(0, 40).parallel().forEach(turn -> {
            byte[] content = new byte[1000];
            Arrays.fill(content, (byte) (turn % 5));
            assertThat(new BakeCache(folder, 3500).fetch("thing", "key " + turn % 5, content::clone))
                    .isEqualTo(content);
        });
    }

    @Test
    void fileThatIsCutShortAnywhereIsRebuilt() throws IOException {
        BakeCache cache = new BakeCache(folder);
        cache.fetch("thing", "key", this::bake);
        byte[] whole = Files.readAllBytes(CacheFiles.only(folder, "thing"));

        for (int length : new int[] {0, 20, whole.length - 1}) {
            Files.write(CacheFiles.only(folder, "thing"), Arrays.copyOf(whole, length));
            assertThat(cache.fetch("thing", "key", this::bake)).containsExactly(1, 2, 3);
            assertThat(CacheFiles.only(folder, "thing")).hasBinaryContent(whole);
        }
    }

    @Test
    void folderThatCannotBeWrittenCostsOnlyTime() throws IOException {
        Path blocked = Files.writeString(folder.resolve("file"), "in the way");

        assertThat(new BakeCache(blocked).fetch("thing", "key", this::bake)).containsExactly(1, 2, 3);
    }
}
