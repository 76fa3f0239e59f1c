package sirocco.render.gl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * A square picture of four bytes to a texel, and its halvings down to one texel. Any thread can make it, and it is the
 * same with any driver.
 */
public record MipChain(List<int[]> levels) {
    private static final int ALTERNATE_BYTES = 0x00ff00ff;

    /** Two in each of those bytes, which rounds a sum of four. */
    private static final int ROUNDING = 0x00020002;

    /** The pictures that lie one after another in an array. Their size is a power of two. */
    public static List<MipChain> ofEach(byte[] texels, int size) {
        List<MipChain> chains = new ArrayList<>();
        for (int first = 0; first < texels.length; first += size * size * Integer.BYTES) {
            int[] top = new int[size * size];
            ByteBuffer.wrap(texels, first, top.length * Integer.BYTES)
                    .order(ByteOrder.nativeOrder())
                    .asIntBuffer()
                    .get(top);
            List<int[]> levels = new ArrayList<>(List.of(top));
            for (int half = size / 2; half > 0; half /= 2) {
                levels.add(halved(levels.get(levels.size() - 1), half));
            }
            chains.add(new MipChain(levels));
        }
        return chains;
    }

    private static int[] halved(int[] from, int size) {
        int[] to = new int[size * size];
        for (int y = 0; y < size; y++) {
            int lower = 4 * y * size;
            int upper = lower + 2 * size;
            for (int x = 0; x < size; x++) {
                int a = from[lower + 2 * x];
                int b = from[lower + 2 * x + 1];
                int c = from[upper + 2 * x];
                int d = from[upper + 2 * x + 1];
                to[y * size + x] = mean(a, b, c, d) | (mean(a >> 8, b >> 8, c >> 8, d >> 8) << 8);
            }
        }
        return to;
    }

    /** Of two of the four channels at once. */
    private static int mean(int a, int b, int c, int d) {
        int sum = (a & ALTERNATE_BYTES) + (b & ALTERNATE_BYTES) + (c & ALTERNATE_BYTES) + (d & ALTERNATE_BYTES);
        return ((sum + ROUNDING) >> 2) & ALTERNATE_BYTES;
    }
}
