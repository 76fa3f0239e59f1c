package sirocco.tools.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import sirocco.app.cli.Cli;
import sirocco.core.image.Image;
import sirocco.core.io.UserError;
import sirocco.render.image.Png;
import sirocco.render.image.Raster;

class PixelGateTest {
    @TempDir
    Path folder;

    private final List<Throwable> failures = new ArrayList<>();

    @Test
    void theSamePicturesPass() {
        assertThat(diff(
                        picture("a/hero.png", 0x808080).getParent(),
                        picture("b/hero.png", 0x808080).getParent()))
                .isZero();
    }

    @Test
    void oneLevelInOnePixelFailsAndIsReported() throws IOException {
        Path before = picture("a/hero.png", 0x808080);
        Path after = picture("b/hero.png", 0x808081);

        assertThat(diff(before, after, "--out", folder.resolve("report"))).isEqualTo(1);
        assertThat(between(before, after, Tolerance.EXACT))
                .isEqualTo(new Difference(
                        "hero", Difference.State.CHANGED, false, 1, 1, new Difference.Box(7, 3, 1, 1), null, null));
        assertThat(Files.readString(folder.resolve("report/index.html")))
                .contains(">before<", ">after<", ">difference<", "1 pixels changed");
    }

    @Test
    void aMissingAnAddedAndAResizedPictureFail() {
        picture("a/gone.png", 0);
        picture("b/new.png", 0);
        picture("a/size.png", 0);
        Png.write(Image.filled(8, 8, 0), folder.resolve("b/size.png"));

        Comparison comparison = new Comparison(
                PictureSet.in(folder.resolve("a")), PictureSet.in(folder.resolve("b")), Tolerance.OTHER_RENDERER);

        assertThat(comparison.differences())
                .noneMatch(Difference::passed)
                .extracting(Difference::status)
                .containsExactly(Difference.State.MISSING, Difference.State.ADDED, Difference.State.RESIZED);
    }

    @Test
    void theToleranceAllowsAnEdgeButNotASurface() {
        Path grey = picture("grey.png", 0x808080);
        Png.write(Image.filled(20, 10, 0x80a080), folder.resolve("green.png"));

        assertThat(between(grey, picture("edge.png", 0), Tolerance.OTHER_RENDERER)
                        .passed())
                .isTrue();
        assertThat(between(grey, folder.resolve("green.png"), Tolerance.OTHER_RENDERER)
                        .passed())
                .isFalse();
    }

    @Test
    void twoEmptyFoldersAreNoMatch() {
        assertThat(diff(folder, folder)).isEqualTo(1);
        assertThat(failures).singleElement().isInstanceOf(UserError.class);
    }

    @Test
    void emptyPathsDoNotStandForTheWorkingFolder() {
        assertThat(diff("", "")).isEqualTo(1);
        assertThat(failures).singleElement().asString().contains("is empty");
    }

    @Test
    void theCheckDoesNotCaptureOverItsGoldens() {
        new Baseline(folder).update(new TreeMap<>(Map.of("hero.png", picture("new/hero.png", 0))), "mesa", false);

        for (String out : List.of("shots", "new/../shots/later")) {
            String[] arguments = {
                "check",
                "--dir",
                folder.toString(),
                "--out",
                folder.resolve(out).toString()
            };
            assertThat(Cli.run(new CommandLine(new BaselineCommand()), arguments, failures::add))
                    .isEqualTo(1);
        }

        assertThat(failures).hasSize(2).allMatch(failure -> failure.getMessage().contains("--out"));
        assertThat(folder.resolve("shots/hero.png")).hasSameBinaryContentAs(folder.resolve("new/hero.png"));
    }

    @Test
    void theCheckIsExactOnlyWithGoldensFromThisRenderer() {
        Baseline baseline = new Baseline(folder);
        SortedMap<String, Path> pictures = new TreeMap<>(Map.of("hero.png", picture("new/hero.png", 0)));
        Path shared = baseline.update(pictures, "mesa", false);

        assertThat(baseline.goldensFor("mesa")).isEqualTo(new Baseline.Goldens(shared, "mesa", Tolerance.EXACT));
        assertThat(baseline.goldensFor("gpu").tolerance()).isEqualTo(Tolerance.OTHER_RENDERER);

        Path local = baseline.update(pictures, "gpu", true);

        assertThat(baseline.goldensFor("gpu")).isEqualTo(new Baseline.Goldens(local, "gpu", Tolerance.EXACT));
        assertThat(baseline.goldensFor("mesa").folder()).isEqualTo(shared);
    }

    private static Difference between(Path before, Path after, Tolerance tolerance) {
        try (Raster old = Raster.read(before);
                Raster current = Raster.read(after)) {
            return Difference.of("hero", old, current, tolerance);
        }
    }

    private Path picture(String name, int onePixel) {
        Image image = Image.filled(20, 10, 0x808080);
        image.set(7, 3, onePixel);
        Png.write(image, folder.resolve(name));
        return folder.resolve(name);
    }

    private int diff(Object... arguments) {
        return Cli.run(
                new CommandLine(new DiffCommand()),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new),
                failures::add);
    }
}
