package sirocco.render.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MipChainTest {
    private static final int SIZE = 8;

    @Test
    void everyChannelOfEveryLevelIsTheRoundedMeanOfFourAbove() {
        byte[] texels = new byte[2 * SIZE * SIZE * 4];
        new Random(1).nextBytes(texels);

        List<MipChain> chains = MipChain.ofEach(texels, SIZE);

        assertThat(chains).hasSize(2);
        List<int[]> levels = chains.get(1).levels();
        assertThat(levels).extracting(level -> level.length).containsExactly(64, 16, 4, 1);
        assertThat(texels).endsWith(bytes(levels.get(0)));
        for (int level = 1; level < levels.size(); level++) {
            byte[] above = bytes(levels.get(level - 1));
            byte[] here = bytes(levels.get(level));
            int row = 4 * (SIZE >> level);
            for (int i = 0; i < here.length; i++) {
                int at = i / row * 4 * row + i % row / 4 * 8 + i % 4;
                int sum = 0;
                for (int corner : new int[] {0, 4, 2 * row, 2 * row + 4}) {
                    sum += above[at + corner] & 0xff;
                }
                assertThat(here[i] & 0xff).isEqualTo(Math.round(sum / 4f));
            }
        }
    }

    private static byte[] bytes(int[] texels) {
        ByteBuffer buffer = ByteBuffer.allocate(4 * texels.length).order(ByteOrder.nativeOrder());
        buffer.asIntBuffer().put(texels);
        return buffer.array();
    }
}
