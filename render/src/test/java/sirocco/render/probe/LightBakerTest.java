package sirocco.render.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.config.Preset;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.match.MatchRules;
import sirocco.render.TestLevel;
import sirocco.render.cache.BakeCache;
import sirocco.render.cache.CacheFiles;
import sirocco.render.daylight.Daylight;
import sirocco.render.street.Lamp;

class LightBakerTest {
    private static final Daylight AFTERNOON = new Daylight(MatchRules.DEFAULT_MINUTE);

    @TempDir
    Path folder;

    private ProbeVolume bake(Level level, Lamp... lamps) {
        return new LightBaker(
                        level, Preset.LOW, CompletableFuture.completedFuture(List.of(lamps)), new BakeCache(folder))
                .light(AFTERNOON)
                .volume();
    }

    @Test
    void roomFarAwayAndBelowZeroGetsTheSameLight() {
        TestLevel yard = new TestLevel().room(0, 0, true);
        ProbeVolume home = bake(yard.build());
        ProbeVolume away = bake(yard.movedBy(400, -30, -250));

        for (float x = -3.5f; x < 6; x++) {
            assertThat(away.blueFromAbove(new Vector3f(400 + x, -28.5f, -246.5f)))
                    .isPositive()
                    .isCloseTo(home.blueFromAbove(new Vector3f(x, 1.5f, 3.5f)), withinPercentage(5));
        }
    }

    @Test
    void onlyWhatAChangeTouchesIsBakedAgain() throws IOException {
        Brush barrier = new Brush(TestLevel.bounds(0, 0, 0, 1, 1, 1), List.of(), Surface.METAL, Brush.BODIES);
        bake(new TestLevel().build());

        bake(new TestLevel().add(barrier).build());
        assertFiles(1);
        bake(new TestLevel().build(), new Lamp(new Vector3f(0, 2, 0), new Vector3f(1), 5, true));
        assertFiles(2);
        bake(new TestLevel().box(Surface.METAL, 0, 0, 0, 1, 1, 1).build());
        assertFiles(3);
    }

    private void assertFiles(int lights) throws IOException {
        assertThat(CacheFiles.all(folder, "light")).hasSize(lights);
    }
}
