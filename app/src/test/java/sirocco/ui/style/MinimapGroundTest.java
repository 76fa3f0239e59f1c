package sirocco.ui.style;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.world.Maps;

class MinimapGroundTest {
    /** One cell a metre, from -20 to 20. */
    private static final int WIDTH = 40;

    @Test
    void itFollowsTerracesAndSlopesAndKnowsLedgesAndWater(@TempDir Path folder) throws IOException {
        Path plan = Files.writeString(folder.resolve("hill.json"), """
                { "bounds": [-2000, 2000, -2000, 2000], "parts": [
                  {"type": "terrace", "lot": [-2000, 2000, -2000, -1000], "level": 300},
                  {"type": "slope", "lot": [-200, 200, -1000, 0], "foot": "south", "from": 0, "to": 300},
                  {"type": "water", "lot": [1000, 1600, 1000, 1600], "level": -100},
                  {"type": "spawn", "at": [0, 1000]}, {"type": "spawn", "at": [0, -1500]} ] }
                """);

        MinimapGround ground = new MinimapGround(Maps.load(plan.toString()).level(), -20, -20, WIDTH, 1);

        assertThat(ground.height(cell(0, -15))).isEqualTo(3);
        assertThat(ground.height(cell(0, -8))).isCloseTo(2.25f, within(0.01f));
        assertThat(ground.height(cell(-10, 5))).isZero();
        assertThat(ground.isEdge(cell(-10, -11))).isTrue();
        assertThat(ground.isEdge(cell(0, -11))).isFalse();
        assertThat(ground.isWater(cell(12, 12))).isTrue();
        assertThat(ground.isWater(cell(5, 12))).isFalse();
    }

    private static int cell(int x, int z) {
        return (z + WIDTH / 2) * WIDTH + x + WIDTH / 2;
    }
}
