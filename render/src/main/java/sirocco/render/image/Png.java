package sirocco.render.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;
import sirocco.core.image.Image;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;

/** Reads and writes PNG files. */
public final class Png {
    /** The largest picture that is read: 8,192 pixels square. */
    private static final long MAX_PIXELS = 1L << 26;

    private static final long MAX_FILE_BYTES = 1L << 29;
    private static final int RGB = 3;
    private static final int RGBA = 4;

    private Png() {}

    /** Writes the file atomically, without the alpha channel. */
    public static void write(Image image, Path file) {
        try {
            AtomicFile.write(file, encode(image));
        } catch (IOException failure) {
            throw UserError.cannot("write", file, failure);
        }
    }

    public static byte[] encode(Image image) {
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        ByteBuffer pixels = MemoryUtil.memAlloc(image.pixels().length * RGB);
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] part = new byte[size];
            STBIWriteCallback.getData(data, size).get(part);
            encoded.writeBytes(part);
        })) {
            for (int pixel : image.pixels()) {
                pixels.put((byte) (pixel >> 16)).put((byte) (pixel >> 8)).put((byte) pixel);
            }
            STBImageWrite.stbi_write_png_to_func(sink, 0, image.width(), image.height(), RGB, pixels.flip(), 0);
        } finally {
            MemoryUtil.memFree(pixels);
        }
        return encoded.toByteArray();
    }

    public static Image read(Path file) {
        byte[] bytes;
        try {
            if (Files.size(file) > MAX_FILE_BYTES) {
                throw tooLarge(file);
            }
            bytes = Files.readAllBytes(file);
        } catch (IOException failure) {
            throw UserError.cannot("read", file, failure);
        }
        ByteBuffer encoded = MemoryUtil.memAlloc(bytes.length + 1);
        try {
            return decode(encoded.put(bytes).flip(), file);
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    private static Image decode(ByteBuffer encoded, Path file) {
        int[] width = new int[1];
        int[] height = new int[1];
        int[] channels = new int[1];
        if (STBImage.stbi_info_from_memory(encoded, width, height, channels)
                && (long) width[0] * height[0] > MAX_PIXELS) {
            throw tooLarge(file);
        }
        ByteBuffer decoded = STBImage.stbi_load_from_memory(encoded, width, height, channels, RGBA);
        if (decoded == null) {
            throw new UserError("Cannot read " + file + ": it is not a PNG, or it is damaged. Capture it again.");
        }
        int[] pixels = new int[width[0] * height[0]];
        decoded.duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(pixels);
        STBImage.stbi_image_free(decoded);
        Arrays.setAll(pixels, i -> Integer.rotateRight(pixels[i], Byte.SIZE));
        return new Image(width[0], height[0], pixels);
    }

    private static UserError tooLarge(Path file) {
        return new UserError("Cannot read " + file + ": the limit is 8192 x 8192 pixels. Use a smaller picture.");
    }
}
