package sirocco.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL41C;
import sirocco.core.config.Preset;
import sirocco.core.data.DataFiles;
import sirocco.core.image.Image;
import sirocco.core.level.Level;
import sirocco.core.level.WeatherKind;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Light;
import sirocco.render.cache.CacheFiles;

/** How the renderer lives through matches, settings and bad luck. It uses the low preset, which starts fastest. */
@Tag("display")
class RendererTest {
    @TempDir
    static Path cache;

    @Test
    void cachedDamagedAndUncachedStartsGiveTheSamePixels(@TempDir Path folder) throws IOException {
        int[] uncached = firstPicture(folder);
        assertThat(firstPicture(folder)).isEqualTo(uncached);

        Map<Path, byte[]> whole = new TreeMap<>();
        for (String name : List.of("light", "material-brick", "sprites")) {
            Path file = CacheFiles.only(folder, name);
            byte[] damaged = Files.readAllBytes(file);
            whole.put(file, damaged.clone());
            damaged[damaged.length / 2] ^= 1;
            Files.write(file, damaged);
        }
        assertThat(firstPicture(folder)).isEqualTo(uncached);
        whole.forEach((file, bytes) -> assertThat(file).hasBinaryContent(bytes));
    }

    @Test
    void aFigureDarkensTheGroundUnderItAndNoFurther() {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, true)) {
            rig.begin(RenderRig.AFTERNOON).look(-5, 1.7f, 8, 0, -30);
            List<Image> pictures = Stream.of(false, true)
                    .map(figure -> {
                        rig.filler = scene -> {
                            Draw draw = scene.draw(rig.mirrorCube, 1);
                            draw.transform.translation(-5, 0.9f, 5).scale(0.05f);
                            draw.figure = figure;
                        };
                        return rig.draw(1);
                    })
                    .toList();

            assertThat(RenderRig.green(rig.pixelAt(pictures.get(1), -5, 0, 5)))
                    .isLessThan(RenderRig.green(rig.pixelAt(pictures.get(0), -5, 0, 5)) - 30);
            assertThat(RenderRig.green(rig.pixelAt(pictures.get(1), -5.8f, 0, 5)))
                    .isGreaterThan(RenderRig.green(rig.pixelAt(pictures.get(0), -5.8f, 0, 5)) - 5);
        }
    }

    private static int[] firstPicture(Path folder) {
        try (RenderRig rig = new RenderRig(Preset.LOW, folder, true)) {
            return rig.look(-8, 1.7f, 12, 30, 0).draw(1).pixels();
        }
    }

    @Test
    void followsTheDisplayTheLevelAndTheHourWithoutLeaking() {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, true)) {
            Image first = rig.begin(RenderRig.AFTERNOON).look(-5, 1.5f, 5, 0, 0).draw(1);
            int objects = rig.render.meter().liveObjects();

            rig.width = 33;
            rig.height = 1;
            assertThat(rig.draw(1).width()).isEqualTo(33);
            rig.width = 0;
            rig.frame(true);
            rig.width = RenderRig.WIDTH;
            rig.height = RenderRig.HEIGHT;
            Image empty =
                    rig.begin(new TestLevel().build(), RenderRig.AFTERNOON).draw(1);
            assertThat(rig.pixelAt(empty, -5, 2.5f, 0)).isNotEqualTo(rig.pixelAt(first, -5, 2.5f, 0));
            rig.begin(RenderRig.NIGHT).draw(1);

            assertThat(rig.begin(RenderRig.AFTERNOON).draw(1).pixels()).isEqualTo(first.pixels());
            assertThat(rig.render.meter().liveObjects()).isEqualTo(objects);
        }
    }

    @Test
    void keptShadowsCatchUpWithAWalk() {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, true)) {
            Image fresh =
                    rig.begin(RenderRig.AFTERNOON).look(-4, 3, -4, 180, -40).draw(1);
            rig.begin(RenderRig.AFTERNOON).look(60, 3, 60, 180, -40).draw(1);
            Image stale = rig.look(-4, 3, -4, 180, -40).draw(1);
            Image walked = rig.draw(200);

            assertThat(differing(stale, fresh)).isGreaterThan(20);
            assertThat(differing(walked, fresh)).isZero();
        }
    }

    private static long differing(Image one, Image other) {
        return IntStream.range(0, one.pixels().length)
                .filter(i -> Math.abs(RenderRig.green(one.pixels()[i]) - RenderRig.green(other.pixels()[i])) > 6)
                .count();
    }

    @ParameterizedTest
    @EnumSource(names = {"CLEAR", "RAIN"})
    void warmFrameAllocatesNextToNothing(WeatherKind weather) {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, false)) {
            List<Matrix4f> bones = List.of(new Matrix4f());
            rig.width = 16;
            rig.height = 9;
            Level level = weather == WeatherKind.RAIN ? TestLevel.quay() : RenderRig.LEVEL;
            rig.begin(TestLevel.match(level, RenderRig.NIGHT, weather, DataFiles.builtIn()))
                            .look(-5, 1.5f, 5, 0, 0)
                            .filler =
                    scene -> {
                        scene.draw(rig.skinnedCube, 1).bones = bones;
                        scene.lights.add().radius = 9;
                        scene.camera.surroundFieldOfView = weather == WeatherKind.CLEAR ? 1 : 0;
                        scene.camera.optic.presence = 1;
                    };
            rig.draw(30);
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                rig.camera.position.x += 0.2f;
                rig.frame(true);
            }

            assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 100)
                    .isLessThan(200);
        }
    }

    @Test
    void scopeMagnifiesItsWindowAlone() {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, true)) {
            rig.look(0, 60, 0, 0, 0).filler = scene -> {
                scene.camera.fieldOfView = (float) (2 * Math.atan(0.2));
                scene.camera.surroundFieldOfView = (float) (2 * Math.atan(0.6));
                scene.camera.optic.presence = 1;
                scene.camera.optic.halfSize.set(0.7f);
                scene.draw(rig.glowingCube, 1).transform.translation(3, 60, -30);
                scene.draw(rig.glowingCube, 2).transform.translation(-4, 60, -5);
            };
            Image picture = rig.draw(2);
            IntPredicate green =
                    right -> RenderRig.greenness(picture.get(RenderRig.WIDTH / 2 + right, RenderRig.HEIGHT / 2)) > 20;

            // Half the picture's height is 45 pixels. The far cube lies at a slope of 0.1, and the near one at -0.8.
            assertThat(green).accepts(22, -60).rejects(7, 60);
        }
    }

    @Test
    void strictModeFailsOnAnErrorAndOnANanPixel() {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, true)) {
            rig.look(-5, 1.5f, 5, 0, 0).draw(1);
            GL41C.glEnable(-1);
            assertThatThrownBy(() -> rig.draw(1)).hasMessageContaining("OpenGL reported errors");

            rig.filler = scene -> {
                Light light = scene.lights.add();
                light.position.set(-5, 1, 2);
                light.colour.set(Float.NaN);
                light.radius = 5;
            };
            assertThatThrownBy(() -> rig.draw(1)).hasMessageContaining("not a finite number in [COLOUR");
        }
    }

    @Test
    void exposureAdaptsWhileTheMatchIsPaused() {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, true)) {
            double outside = RenderRig.brightness(
                    rig.begin(RenderRig.AFTERNOON).look(-5, 1.5f, 5, 0, 0).draw(1));
            rig.begin(RenderRig.AFTERNOON).look(7, 1.5f, 7, 0, 0).draw(1);
            rig.pause();
            assertThat(RenderRig.brightness(rig.look(-5, 1.5f, 5, 0, 0).draw(1)))
                    .isGreaterThan(outside + 40);

            for (int frame = 0; frame < 30; frame++) {
                rig.clock.advanceFrame(10);
                rig.frame(true);
            }

            assertThat(RenderRig.brightness(rig.draw(1))).isCloseTo(outside, within(2.0));
        }
    }

    @Test
    void levelFarFromTheOriginIsLitAsAtHome() {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, true)) {
            TestLevel yard = new TestLevel().room(4, -10, true);
            Image home = rig.begin(yard.build(), RenderRig.AFTERNOON)
                    .look(9, 1.5f, -7, -90, 0)
                    .draw(1);
            Image away = rig.begin(yard.movedBy(400, 0, -250), RenderRig.AFTERNOON)
                    .look(409, 1.5f, -257, -90, 0)
                    .draw(1);

            assertThat(RenderRig.brightness(away)).isCloseTo(RenderRig.brightness(home), within(8.0));
        }
    }
}
