package sirocco.render.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;
import sirocco.core.image.Image;
import sirocco.core.io.UserError;

/**
 * A picture file's samples with nothing rounded away: red, green, blue and alpha at 16 bits each. A sample of fewer bits
 * is scaled to that range. They lie outside the heap until the raster is closed.
 */
public final class Raster implements AutoCloseable {
    /** One level of an 8-bit sample, in the raster's units. */
    public static final int LEVEL = 257;

    /** The largest picture that is read: 8,192 pixels square. */
    private static final long MAX_PIXELS = 1L << 26;

    private static final long MAX_FILE_BYTES = 1L << 29;
    private static final int CHANNELS = 4;
    private static final int SIGNATURE_BYTES = 8;

    /** A PNG chunk's length, name and checksum. */
    private static final int CHUNK_FRAME_BYTES = 12;

    private final int width;
    private final int height;
    private final ShortBuffer samples;

    private Raster(int width, int height, ShortBuffer samples) {
        this.width = width;
        this.height = height;
        this.samples = samples;
    }

    public static Raster read(Path file) {
        byte[] bytes;
        try {
            if (Files.size(file) > MAX_FILE_BYTES) {
                throw tooLarge(file);
            }
            bytes = Files.readAllBytes(file);
        } catch (IOException failure) {
            throw UserError.cannot("read", file, failure);
        }
        if (holds(bytes, 0, "version https://git-lfs")) {
            throw new UserError("Cannot read " + file + ": it is a Git LFS pointer. Run 'git lfs pull'.");
        }
        if (holds(bytes, 0, "GIF8") || isAnimatedPng(bytes)) {
            throw new UserError("Cannot read " + file + ": it may hold several frames. Save each as a still PNG.");
        }
        ByteBuffer encoded = MemoryUtil.memAlloc(bytes.length + 1);
        try {
            return decode(encoded.put(bytes).flip(), file);
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean covers(int x, int y) {
        return x < width && y < height;
    }

    /** The largest difference in any channel between this raster and another, at a place that both cover. */
    public int distance(int x, int y, Raster other) {
        int largest = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            int difference = sample(y * width + x, channel) - other.sample(y * other.width + x, channel);
            largest = Math.max(largest, Math.abs(difference));
        }
        return largest;
    }

    /** The picture at 8 bits. */
    public Image toImage() {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> (top(i, 3) << 24) | (top(i, 0) << 16) | (top(i, 1) << 8) | top(i, 2));
        return new Image(width, height, argb);
    }

    @Override
    public void close() {
        STBImage.stbi_image_free(samples);
    }

    private int sample(int pixel, int channel) {
        return Short.toUnsignedInt(samples.get(pixel * CHANNELS + channel));
    }

    private int top(int pixel, int channel) {
        return sample(pixel, channel) >> Byte.SIZE;
    }

    private static Raster decode(ByteBuffer encoded, Path file) {
        int[] width = new int[1];
        int[] height = new int[1];
        int[] channels = new int[1];
        if (STBImage.stbi_info_from_memory(encoded, width, height, channels)
                && (long) width[0] * height[0] > MAX_PIXELS) {
            throw tooLarge(file);
        }
        // The decoder would round a Radiance file's floats to 8 bits.
        ShortBuffer decoded = STBImage.stbi_is_hdr_from_memory(encoded)
                ? null
                : STBImage.stbi_load_16_from_memory(encoded, width, height, channels, CHANNELS);
        if (decoded == null) {
            throw new UserError("Cannot read " + file + ": it is not a PNG, or it is damaged. Capture it again.");
        }
        return new Raster(width[0], height[0], decoded);
    }

    /** The decoder reads an animation's first frame alone, and does not say that there are more. */
    private static boolean isAnimatedPng(byte[] bytes) {
        ByteBuffer chunks = ByteBuffer.wrap(bytes);
        long at = holds(bytes, 1, "PNG") ? SIGNATURE_BYTES : bytes.length;
        while (at + CHUNK_FRAME_BYTES <= bytes.length) {
            if (holds(bytes, (int) at + Integer.BYTES, "acTL")) {
                return true;
            }
            at += CHUNK_FRAME_BYTES + Integer.toUnsignedLong(chunks.getInt((int) at));
        }
        return false;
    }

    private static boolean holds(byte[] bytes, int at, String text) {
        return at + text.length() <= bytes.length
                && new String(bytes, at, text.length(), StandardCharsets.US_ASCII).equals(text);
    }

    private static UserError tooLarge(Path file) {
        return new UserError("Cannot read " + file + ": the limit is 8192 x 8192 pixels. Use a smaller picture.");
    }
}
