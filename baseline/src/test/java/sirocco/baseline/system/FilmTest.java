package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Outcome;
import sirocco.core.image.Image;
import sirocco.render.image.Png;

@Tag("display")
class FilmTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void record() {
        Jar.tools(
                        "simulate",
                        "--map",
                        "docs/examples/maps/yard.json",
                        "--seed",
                        3,
                        "--bots",
                        4,
                        "--seconds",
                        8,
                        "--record",
                        folder.resolve("a.replay"))
                .run();
    }

    @Test
    void aVideoHasEveryFrameAndTheMixForAsLong() throws IOException {
        Path video = folder.resolve("a clip.mp4");

        assertThat(film("--fps", 30, "--size", "97x65", "--out", video).run().status())
                .isZero();

        Process probe = new ProcessBuilder("ffmpeg", "-i", video.toString(), "-af", "volumedetect", "-f", "null", "-")
                .redirectErrorStream(true)
                .start();
        assertThat(new String(probe.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .containsPattern("Duration: 00:00:01.0")
                .containsPattern("frame= +30 ")
                .containsPattern("Video:.* 98x66")
                .containsPattern("max_volume: -[1-4]?[0-9][.]");
    }

    @Test
    void aSheetShowsMotionAndNeedsNoFfmpeg() {
        Path file = folder.resolve("sheet.png");

        Outcome outcome = film("--fps", 4, "--size", "96x64", "--camera", "side", "--out", file)
                .setting("PATH", folder)
                .run();

        assertThat(outcome.status()).isZero();
        Image sheet = Png.read(file);
        assertThat(sheet.width()).isEqualTo(2 * 96 + 4);
        assertThat(IntStream.range(0, 96)
                        .filter(x -> sheet.get(x, 32) != sheet.get(100 + x, 100))
                        .count())
                .isGreaterThan(48);
    }

    @Test
    void withoutFfmpegAVideoIsRefusedWithTheRemedy() {
        Path video = folder.resolve("none.mp4");

        Outcome outcome = film("--out", video).setting("PATH", folder).run();

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("needs ffmpeg", "FILE.png").doesNotContain("Exception");
        assertThat(video).doesNotExist();
    }

    @Test
    void aStretchOutsideTheReplayIsRefusedWithWhatItHas() {
        Outcome outcome = Jar.game(
                        "film",
                        folder.resolve("a.replay"),
                        "--from",
                        5000,
                        "--to",
                        5100,
                        "--out",
                        folder.resolve("late.png"))
                .run();

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("has ticks 0 to 960");
    }

    private static Jar film(Object... flags) {
        Stream<Object> common = Stream.of(
                "film",
                folder.resolve("a.replay"),
                "--from",
                240,
                "--to",
                360,
                "--preset",
                "low",
                "--cache",
                folder.resolve("cache"));
        return Jar.tools(Stream.concat(common, Stream.of(flags)).toArray());
    }
}
