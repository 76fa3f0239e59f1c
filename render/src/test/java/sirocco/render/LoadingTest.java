package sirocco.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.image.Image;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.scene.Readiness;
import sirocco.core.vocabulary.Topics;
import sirocco.render.cache.BakeCache;
import sirocco.render.cache.CacheFiles;
import sirocco.render.daylight.Air;
import sirocco.render.display.Display;
import sirocco.render.frame.FrameBlock;
import sirocco.render.frame.FrameMeter;
import sirocco.render.frame.PipelineBuilder;
import sirocco.render.gl.Gpu;
import sirocco.render.overlay.OverlayPass;

/** How the renderer gets from one level to the next. */
@Tag("display")
class LoadingTest {
    private static final Level OTHER =
            new TestLevel().box(Surface.STONE, -6, 0, -2, -4, 2, 0).build();

    @TempDir
    static Path cache;

    @Test
    void windowLoadsOverManyFramesAndSaysWhenItsPictureIsReady() {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, false)) {
            rig.onScreen = true;
            Image loading = rig.look(-5, 1.5f, 5, 0, 0).draw(1);
            assertThat(isReady(rig)).isFalse();
            assertThat(RenderRig.brightness(loading)).isBetween(15.0, 40.0);

            assertThat(RenderRig.brightness(load(rig))).isGreaterThan(90);
            rig.begin(RenderRig.AFTERNOON);
            assertThat(isReady(rig)).as("on the same level again").isTrue();
            rig.begin(OTHER, RenderRig.AFTERNOON);
            assertThat(isReady(rig)).isFalse();
        }
    }

    @Test
    void windowFetchesEventsBetweenMeshesUntilItsFirstFrame() {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, false)) {
            rig.onScreen = true;
            rig.cube(new MeshBuilder());
            assertThat(rig.eventFetches).isOne();

            rig.frame(true);
            rig.cube(new MeshBuilder());
            assertThat(rig.eventFetches).isOne();
        }
    }

    @Test
    void offscreenNobodyNeedWaitForThePicture() {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, true)) {
            assertThat(isReady(rig)).isTrue();
        }
    }

    @Test
    void loadThatIsOvertakenAtAnyPointLeavesNoTrace() {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, false)) {
            Image direct =
                    rig.begin(RenderRig.AFTERNOON).look(-5, 1.5f, 5, 0, 0).draw(1);
            int objects = rig.render.meter().liveObjects();
            rig.onScreen = true;
            for (int frames = 1; frames <= 8; frames *= 2) {
                rig.begin(OTHER, RenderRig.NIGHT).draw(frames);
                rig.begin(OTHER, RenderRig.AFTERNOON).draw(frames);
                rig.begin(RenderRig.NIGHT).draw(frames);
            }
            load(rig.begin(RenderRig.AFTERNOON));

            assertThat(rig.begin(RenderRig.AFTERNOON).draw(1).pixels()).isEqualTo(direct.pixels());
            assertThat(rig.render.meter().liveObjects()).isEqualTo(objects);
        }
    }

    @Test
    void levelThatWasExpectedIsTracedBeforeItsMatchAndGivesTheSamePixels(@TempDir Path folder) throws IOException {
        try (RenderRig rig = new RenderRig(Preset.LOW, folder, false)) {
            rig.look(-5, 1.5f, 5, 0, 0).draw(1);
            Image before = rig.begin(RenderRig.AFTERNOON).draw(1);
            int objects = rig.render.meter().liveObjects();

            rig.bus.emit(Topics.MATCH_NEXT, TestLevel.match(OTHER, RenderRig.NIGHT));
            assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
                while (CacheFiles.all(folder, "light").size() < 2) {
                    Thread.sleep(10);
                }
            });
            assertThat(rig.render.ready()).as("the match that is still shown").isTrue();
            for (Path file : CacheFiles.all(folder, "light")) {
                Files.delete(file);
            }
            Image expected = rig.begin(OTHER, RenderRig.NIGHT).draw(1);
            assertThat(CacheFiles.all(folder, "light")).as("not traced again").isEmpty();

            rig.bus.emit(Topics.MATCH_NEXT, TestLevel.match(RenderRig.LEVEL, RenderRig.NIGHT));
            assertThat(rig.begin(RenderRig.AFTERNOON).draw(1).pixels())
                    .as("after a wrong guess")
                    .isEqualTo(before.pixels());
            assertThat(rig.render.meter().liveObjects()).isEqualTo(objects);
            assertThat(rig.begin(OTHER, RenderRig.NIGHT).draw(1).pixels()).isEqualTo(expected.pixels());
        }
    }

    @Test
    void materialIsPaintedOnceAMeshOrALevelUsesIt(@TempDir Path folder) throws IOException {
        try (RenderRig rig = new RenderRig(Preset.LOW, folder, false)) {
            rig.draw(1);
            assertThat(CacheFiles.all(folder, "material-brick")).hasSize(1);
            assertThat(CacheFiles.all(folder, "material-stucco")).isEmpty();

            rig.cube(new MeshBuilder().material(Material.STUCCO));
            rig.draw(1);

            assertThat(CacheFiles.all(folder, "material-stucco")).hasSize(1);
            assertThat(CacheFiles.all(folder, "material-rubble")).as("under it").hasSize(1);
            assertThat(CacheFiles.all(folder, "material-knit")).isEmpty();

            Files.delete(CacheFiles.only(folder, "material-stucco"));
            rig.begin(OTHER, RenderRig.AFTERNOON).draw(1);
            assertThat(CacheFiles.all(folder, "material-stucco"))
                    .as("for the next level")
                    .isEmpty();
        }
    }

    @Test
    void nextLevelCompilesNothingAndItsProgressOnlyRises() {
        try (Display display = Display.offscreen(16, 9);
                Gpu gpu = new Gpu();
                Loader loader = loader(display, gpu)) {
            loader.want(RenderRig.LEVEL, RenderRig.AFTERNOON, Air.CLEAR_DESERT);
            assertThat(stepThrough(loader, new ArrayList<>())).contains("Painting materials", "Compiling shaders");
            long compiles = gpu.counters().compiles();

            List<Float> progress = new ArrayList<>();
            loader.want(OTHER, RenderRig.NIGHT, Air.CLEAR_DESERT);

            stepThrough(loader, progress);
            assertThat(gpu.counters().compiles()).isEqualTo(compiles);
            assertThat(progress).hasSizeGreaterThan(5).isSorted().endsWith(1f);
        }
    }

    private static Loader loader(Display display, Gpu gpu) {
        PipelineBuilder builder = new PipelineBuilder(
                display, new FrameBlock(gpu), new FrameMeter(gpu), new OverlayPass(gpu, EventBus.forPresentation()));
        return new Loader(gpu, new BakeCache(cache), Graphics.of(Preset.LOW), builder);
    }

    /** Returns the stages that were passed. */
    private static List<String> stepThrough(Loader loader, List<Float> progress) {
        List<String> stages = new ArrayList<>();
        while (!loader.isReady()) {
            loader.advance(200_000);
            stages.add(loader.stage());
            progress.add(loader.progress());
        }
        return stages;
    }

    private static Image load(RenderRig rig) {
        while (!isReady(rig)) {
            rig.frame(true);
        }
        return rig.render.screenshot();
    }

    private static boolean isReady(RenderRig rig) {
        return rig.bus.ask(Topics.RENDER_READY, new Readiness()).ready;
    }
}
