package sirocco.render.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;
import sirocco.core.image.Image;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;

/** Reads and writes PNG files. */
public final class Png {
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

    /** The bytes of a file without the alpha channel. */
    public static byte[] encode(Image image) {
        return encode(image, RGB);
    }

    public static byte[] encodeWithAlpha(Image image) {
        return encode(image, RGBA);
    }

    public static Image read(Path file) {
        try (Raster raster = Raster.read(file)) {
            return raster.toImage();
        }
    }

    private static byte[] encode(Image image, int channels) {
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        ByteBuffer pixels = MemoryUtil.memAlloc(image.pixels().length * channels);
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] part = new byte[size];
            STBIWriteCallback.getData(data, size).get(part);
            encoded.writeBytes(part);
        })) {
            for (int pixel : image.pixels()) {
                pixels.put((byte) (pixel >> 16)).put((byte) (pixel >> 8)).put((byte) pixel);
                if (channels == RGBA) {
                    pixels.put((byte) (pixel >> 24));
                }
            }
            STBImageWrite.stbi_write_png_to_func(sink, 0, image.width(), image.height(), channels, pixels.flip(), 0);
        } finally {
            MemoryUtil.memFree(pixels);
        }
        return encoded.toByteArray();
    }
}
