package sirocco.tools.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import sirocco.app.cli.Cli;
import sirocco.app.cli.StandardOutput;
import sirocco.core.image.Image;
import sirocco.core.io.AtomicFile;
import sirocco.render.image.Png;

/** The ways in which a change could slip past {@code diff}, or its report mislead. */
class FalsePassTest {
    private static final int RED = 0xff0000;
    private static final int BLUE = 0x0000ff;

    @TempDir
    Path folder;

    @Test
    void aChangeInASubFolderFails() throws IOException {
        picture("a/top.png", RED);
        picture("b/top.png", RED);
        picture("a/menu/x.png", RED);
        picture("b/menu/x.png", BLUE);

        JsonNode result = diff(1, "a", "b", "report");

        assertThat(statuses(result)).containsExactly("menu/x.png changed", "top.png same");
        assertThat(folder.resolve("report/differences/menu/x.png")).exists();
    }

    @Test
    void theLowestOfSixteenBitsCounts() throws IOException {
        AtomicFile.write(folder.resolve("a.png"), grey16(false, 0x8080, 0x1234, 0xffff));
        AtomicFile.write(folder.resolve("b.png"), grey16(false, 0x8080, 0x1235, 0xff00));

        JsonNode image = diff(1, "a.png", "b.png", "report").at("/images/0");

        assertThat(image.get("changed_pixels").asInt()).isEqualTo(2);
        assertThat(image.get("max_difference").asInt()).isEqualTo(1);
        assertThat(Png.read(folder.resolve("report/differences/b.png")).get(1, 0) & 0xff0000)
                .isEqualTo(RED);
    }

    @Test
    void theSameColoursAtTwoDepthsAreTheSame() throws IOException {
        AtomicFile.write(folder.resolve("a.png"), grey16(false, 0x8080));
        Png.write(Image.filled(1, 1, 0x808080), folder.resolve("b.png"));

        assertThat(statuses(diff(0, "a.png", "b.png", "report"))).containsExactly("b.png same");
    }

    @Test
    void anAnimationIsRefusedRatherThanJudgedByItsFirstFrame() throws IOException {
        AtomicFile.write(folder.resolve("a.png"), grey16(true, 0));

        assertThat(diff(1, "a.png", "a.png", "report").get("error").asText()).contains("several frames");
    }

    @Test
    void alphaAndTheColourUnderItCountAndTheReportKeepsThem() throws IOException {
        for (int pixel : new int[] {0xffffffff, 0x00ffffff, 0}) {
            AtomicFile.write(folder.resolve(pixel + ".png"), Png.encodeWithAlpha(new Image(1, 1, new int[] {pixel})));
        }

        diff(1, "0.png", 0x00ffffff + ".png", "report");
        diff(1, "-1.png", 0x00ffffff + ".png", "report");

        assertThat(shown("before").pixels()).containsExactly(0xffffffff);
        assertThat(shown("after").pixels()).containsExactly(0x00ffffff);
    }

    @Test
    void aResizedPictureHasBothSizesAndADifference() throws IOException {
        picture("a.png", RED);
        Png.write(Image.filled(6, 2, RED), folder.resolve("b.png"));

        JsonNode sizes = diff(1, "a.png", "b.png", "report").at("/images/0/sizes");

        assertThat(sizes).hasToString("{\"before\":{\"width\":4,\"height\":4},\"after\":{\"width\":6,\"height\":2}}");
        assertThat(folder.resolve("report/index.html")).content().contains("resized from 4x4 to 6x2");
        Image difference = shown("difference");
        assertThat(List.of(difference.width(), difference.height())).containsExactly(6, 4);
        assertThat(difference.get(5, 0)).isEqualTo(difference.get(0, 3)).isNotEqualTo(difference.get(0, 0));
    }

    @Test
    void aFileThatCannotBeReadIsNamedAndTheRestAreCompared() throws IOException {
        for (String side : List.of("a", "b")) {
            AtomicFile.write(folder.resolve(side + "/big.png"), "version https://git-lfs.github.com/spec/v1\n");
            AtomicFile.write(folder.resolve(side + "/empty.png"), "");
            picture(side + "/later.png", side.equals("a") ? RED : BLUE);
        }

        JsonNode result = diff(1, "a", "b", "report");

        assertThat(statuses(result)).containsExactly("big.png unreadable", "empty.png unreadable", "later.png changed");
        assertThat(result.get("error").asText()).contains("big.png", "git lfs pull");
        assertThat(folder.resolve("report/index.html")).content().contains("big.png", "later.png");
    }

    @Test
    void litterIsIgnoredButAHiddenPictureIsNot() throws IOException {
        picture("a/x.png", RED);
        picture("b/x.png", RED);
        for (String litter : List.of("._x.png", ".DS_Store", "Thumbs.db", "__MACOSX/x.png", "@eaDir/x.png/t.png")) {
            AtomicFile.write(folder.resolve("b").resolve(litter), "litter");
        }
        diff(0, "a", "b", "report");

        picture("b/.hidden/x.PNG", RED);

        assertThat(statuses(diff(1, "a", "b", "report"))).contains(".hidden/x.PNG added");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void linksAreFollowedAndABrokenOneFails() throws IOException {
        picture("a/menu/x.png", RED);
        picture("store/x.png", BLUE);
        Files.createSymbolicLink(Files.createDirectory(folder.resolve("b")).resolve("menu"), folder.resolve("store"));
        Files.createSymbolicLink(folder.resolve("b/loop"), folder.resolve("b"));
        Files.createSymbolicLink(folder.resolve("b/gone.png"), folder.resolve("nowhere"));

        assertThat(statuses(diff(1, "a", "b", "report"))).containsExactly("gone.png unreadable", "menu/x.png changed");
    }

    @Test
    void aReportHoldsThisRunAloneAndLeavesOtherFiles() throws IOException {
        picture("a/R&D/x.png", RED);
        picture("b/R&D/x.png", BLUE);
        picture("report/differences/mine.png", RED);
        diff(1, "a", "b", "report");

        picture("b/R&D/x.png", RED);
        diff(0, "a", "b", "report");

        assertThat(folder.resolve("report/differences/R&D/x.png")).doesNotExist();
        assertThat(folder.resolve("report/differences/mine.png")).exists();
        assertThat(folder.resolve("report/index.html")).content().contains("The pictures match");
    }

    @Test
    void aPictureThatOnlySharesItsNameWithAnUnchangedOneIsNoPartOfTheReport() throws IOException {
        picture("a/x.png", RED);
        picture("b/x.png", RED);
        picture("report/differences/x.png", BLUE);

        diff(0, "a", "b", "report");
        diff(0, "a", "b", "report");

        assertThat(folder.resolve("report/differences/x.png")).exists();
    }

    @Test
    void aFolderIsComparedWithItsOwnSubFolder() throws IOException {
        picture("a/x.png", RED);
        picture("a/again/x.png", RED);
        assertThat(statuses(diff(0, "a", "a/again", "report"))).containsExactly("x.png same");

        picture("a/again/x.png", BLUE);
        assertThat(statuses(diff(1, "a/again", "a", "report"))).containsExactly("x.png changed");
    }

    @Test
    void aReportInsideAComparedFolderIsNotCompared() throws IOException {
        picture("a/x.png", RED);
        picture("b/x.png", BLUE);
        diff(1, "a", "b", "b/report");

        assertThat(statuses(diff(1, "a", "b", "b/report"))).containsExactly("x.png changed");
    }

    @Test
    void aReportNeverReplacesAPictureThatItCompares() throws IOException {
        picture("a/x.png", RED);
        picture("report/differences/x.png", BLUE);

        assertThat(diff(1, "a", "report/differences", "report").get("error").asText())
                .contains("--out");
        assertThat(Png.read(folder.resolve("report/differences/x.png")).get(0, 0))
                .isEqualTo(Image.OPAQUE | BLUE);
    }

    private void picture(String name, int colour) {
        Png.write(Image.filled(4, 4, colour), folder.resolve(name));
    }

    private JsonNode diff(int status, String before, String after, String out) throws IOException {
        List<String> arguments = Stream.of(
                        folder.resolve(before), folder.resolve(after), "--out", folder.resolve(out), "--json")
                .map(Object::toString)
                .toList();
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        StandardOutput output = new StandardOutput(printed, arguments);
        assertThat(Cli.run(new CommandLine(new DiffCommand()), arguments, output, failure -> {}))
                .as("%s", printed)
                .isEqualTo(status);
        return new ObjectMapper().readTree(printed.toByteArray());
    }

    private static List<String> statuses(JsonNode result) {
        return result.get("images")
                .valueStream()
                .map(image ->
                        image.get("name").asText() + " " + image.get("status").asText())
                .toList();
    }

    /** The picture that the report's page shows under a caption. */
    private Image shown(String caption) throws IOException {
        Matcher image = Pattern.compile("alt=\"" + caption + "\" src=\"data:image/png;base64,([^\"]+)")
                .matcher(Files.readString(folder.resolve("report/index.html")));
        assertThat(image.find()).isTrue();
        return Png.read(Files.write(folder.resolve("shown"), Base64.getDecoder().decode(image.group(1))));
    }

    /** One row of 16-bit greys. */
    private static byte[] grey16(boolean animated, int... samples) throws IOException {
        ByteBuffer row = ByteBuffer.allocate(1 + 2 * samples.length).put((byte) 0);
        for (int sample : samples) {
            row.putShort((short) sample);
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream deflater = new DeflaterOutputStream(packed)) {
            deflater.write(row.array());
        }
        ByteBuffer png = ByteBuffer.allocate(200).putLong(0x89504e470d0a1a0aL);
        chunk(
                png,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(samples.length)
                        .putInt(1)
                        .put((byte) 16)
                        .array());
        if (animated) {
            chunk(png, "acTL", ByteBuffer.allocate(8).putInt(2).array());
        }
        chunk(png, "IDAT", packed.toByteArray());
        chunk(png, "IEND", new byte[0]);
        return Arrays.copyOf(png.array(), png.position());
    }

    private static void chunk(ByteBuffer png, String name, byte[] body) {
        CRC32 sum = new CRC32();
        sum.update(name.getBytes(StandardCharsets.US_ASCII));
        sum.update(body);
        png.putInt(body.length)
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .put(body)
                .putInt((int) sum.getValue());
    }
}
