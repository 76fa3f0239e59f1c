package sirocco.render.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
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

    private static byte[] noise(int length, int seed) {
        byte[] bytes = new byte[length];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }

    @Test
    void noiseOfAnyLengthComesBackWhole() {
        BakeCache cache = new BakeCache(folder);
        for (int length : new int[] {0, 1, 63, 64, 65, 300_000}) {
            cache.fetch("thing", "of " + length, 64, () -> noise(length, length));

            assertThat(cache.fetch("thing", "of " + length, 64, this::bake)).isEqualTo(noise(length, length));
        }
    }

    @Test
    void pictureWhoseRowsAreAlikeTakesLittleRoom() throws IOException {
        byte[] picture = Arrays.copyOf(noise(256, 1), 256 * 256);
        for (int i = 256; i < picture.length; i++) {
            picture[i] = (byte) (picture[i - 256] + 1);
        }

        new BakeCache(folder).fetch("picture", "key", 256, picture::clone);

        assertThat(Files.size(CacheFiles.only(folder, "picture"))).isLessThan(picture.length / 6);
        assertThat(new BakeCache(folder).fetch("picture", "key", 256, this::bake))
                .isEqualTo(picture);
    }

    @Test
    void soundFileOfAnotherFormatIsMadeAgain() throws IOException {
        BakeCache cache = new BakeCache(folder);
        cache.fetch("thing", "key", 1, () -> new byte[] {9});
        Path file = CacheFiles.only(folder, "thing");
        String text = Files.readString(file, StandardCharsets.ISO_8859_1);
        Files.writeString(file, text.replaceFirst("bake \\d", "bake 2"), StandardCharsets.ISO_8859_1);

        assertThat(cache.fetch("thing", "key", 1, this::bake)).containsExactly(1, 2, 3);
    }

    @Test
    void bakesOnceUntilTheKeyChanges() {
        new BakeCache(folder).fetch("thing", "old", 1, this::bake);
        assertThat(new BakeCache(folder).fetch("thing", "old", 1, this::bake)).containsExactly(1, 2, 3);
        assertThat(bakes).isOne();

        new BakeCache(folder).fetch("thing", "new", 1, this::bake);
        assertThat(bakes).isEqualTo(2);
    }

    @Test
    void thingsMadeFromDifferentInputsLiveSideBySide() {
        BakeCache cache = new BakeCache(folder);
        cache.fetch("light", "market", 1, () -> new byte[] {1});
        cache.fetch("light", "harbour", 1, () -> new byte[] {2});

        assertThat(cache.fetch("light", "market", 1, this::bake)).containsExactly(1);
        assertThat(cache.fetch("light", "harbour", 1, this::bake)).containsExactly(2);
    }

    @Test
    void whatWasUsedLongestAgoGoesAtTheCap() throws IOException {
        BakeCache cache = new BakeCache(folder, 3500);
        List<String> names = List.of("first", "second", "third");
        for (String name : names) {
            cache.fetch(name, "key", 1, () -> noise(1000, 1));
            Files.setLastModifiedTime(
                    CacheFiles.only(folder, name), FileTime.fromMillis(60_000L * (1 + names.indexOf(name))));
        }
        cache.fetch("first", "key", 1, this::bake);
        cache.fetch("fourth", "key", 1, () -> noise(1000, 1));

        for (String name : List.of("first", "second", "third", "fourth")) {
            assertThat(CacheFiles.all(folder, name)).as(name).hasSize(name.equals("second") ? 0 : 1);
        }
    }

    @Test
    void filesOfTheFirstFormatAndAbandonedDraftsGoAndNothingElse() throws IOException {
        Files.writeString(folder.resolve("light-5.bake"), "sirocco bake 1\nand its content");
        Files.setLastModifiedTime(Files.createFile(folder.resolve(draft())), FileTime.fromMillis(0));
        Path beingWritten = Files.createFile(folder.resolve(draft()));
        Path recipe = Files.writeString(folder.resolve("bread.bake"), "flour, water, salt");
        Path tickets = Files.createDirectory(folder.resolve("tickets"));

        new BakeCache(folder, 0).fetch("thing", "key", 1, this::bake);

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
            byte[] content = noise(1000, turn % 5);
            assertThat(new BakeCache(folder, 3500).fetch("thing", "key " + turn % 5, 1, content::clone))
                    .isEqualTo(content);
        });
    }

    @Test
    void fileThatIsCutShortAnywhereIsRebuilt() throws IOException {
        BakeCache cache = new BakeCache(folder);
        cache.fetch("thing", "key", 1, this::bake);
        byte[] whole = Files.readAllBytes(CacheFiles.only(folder, "thing"));

        for (int length : new int[] {0, 20, whole.length - 1}) {
            Files.write(CacheFiles.only(folder, "thing"), Arrays.copyOf(whole, length));
            assertThat(cache.fetch("thing", "key", 1, this::bake)).containsExactly(1, 2, 3);
            assertThat(CacheFiles.only(folder, "thing")).hasBinaryContent(whole);
        }
    }

    @Test
    void folderThatCannotBeWrittenCostsOnlyTime() throws IOException {
        Path blocked = Files.writeString(folder.resolve("file"), "in the way");

        assertThat(new BakeCache(blocked).fetch("thing", "key", 1, this::bake)).containsExactly(1, 2, 3);
    }
}
