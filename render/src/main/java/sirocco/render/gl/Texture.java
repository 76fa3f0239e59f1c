package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryUtil;
import sirocco.core.image.Image;

/** A texture. It starts out bilinear and clamped, with undefined content. */
public final class Texture {

    final int id = glGenTextures();
    final int kind;
    final TexelFormat format;
    private final int width;
    private final int height;
    private final int layers;

    Texture(int kind, TexelFormat format, int width, int height, int layers) {
        this(kind, format, width, height, layers, format.type == GL_UNSIGNED_INT ? GL_NEAREST : GL_LINEAR);
    }

    /** It has mip levels if its filter reads them. The filter is set first, so that the driver makes room only once. */
    Texture(int kind, TexelFormat format, int width, int height, int layers, int minFilter) {
        this.kind = kind;
        this.format = format;
        this.width = width;
        this.height = height;
        this.layers = layers;
        filter(minFilter == GL_NEAREST ? GL_NEAREST : GL_LINEAR).wrap(GL_CLAMP_TO_EDGE);
        parameter(GL_TEXTURE_MIN_FILTER, minFilter);
        int lastLevel = minFilter == GL_NEAREST || minFilter == GL_LINEAR ? 0 : Integer.numberOfTrailingZeros(width);
        for (int level = 0; level <= lastLevel; level++) {
            int across = width >> level;
            int up = height >> level;
            if (kind == GL_TEXTURE_2D) {
                glTexImage2D(kind, level, format.internal, across, up, 0, format.layout, format.type, 0L);
            } else {
                glTexImage3D(kind, level, format.internal, across, up, layers, 0, format.layout, format.type, 0L);
            }
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Texture nearest() {
        return filter(GL_NEAREST);
    }

    public Texture repeating() {
        return wrap(GL_REPEAT);
    }

    /** Repeats from left to right only, as a panorama does. */
    public Texture repeatingSideways() {
        return parameter(GL_TEXTURE_WRAP_S, GL_REPEAT);
    }

    /** Replaces every level of one layer of a texture that has mip levels. */
    public Texture upload(int layer, MipChain picture) {
        edit();
        for (int level = 0; level < picture.levels().size(); level++) {
            int size = width >> level;
            int[] texels = picture.levels().get(level);
            if (kind == GL_TEXTURE_2D) {
                glTexSubImage2D(kind, level, 0, 0, size, size, format.layout, format.type, texels);
            } else {
                glTexSubImage3D(kind, level, 0, 0, layer, size, size, 1, format.layout, format.type, texels);
            }
        }
        return this;
    }

    /** Replaces every texel, bottom row and first layer first, from a direct buffer. */
    public Texture upload(ByteBuffer texels) {
        int bytes = format.type == GL_UNSIGNED_BYTE ? 1 : Float.BYTES;
        if (texels.remaining() != values() * bytes) {
            throw new IllegalArgumentException(values() * bytes + " bytes are needed, not " + texels.remaining());
        }
        edit();
        if (kind == GL_TEXTURE_2D) {
            glTexSubImage2D(kind, 0, 0, 0, width, height, format.layout, format.type, texels);
        } else {
            glTexSubImage3D(kind, 0, 0, 0, 0, width, height, layers, format.layout, format.type, texels);
        }
        return this;
    }

    /** Replaces some rows of a plain texture, from a buffer's position on. */
    public void uploadRows(int first, int rows, ByteBuffer texels) {
        edit();
        glTexSubImage2D(kind, 0, 0, first, width, rows, format.layout, format.type, texels);
    }

    /** Replaces one layer of a volume of integers. It allocates nothing. */
    public void uploadLayer(int layer, int[] texels) {
        edit();
        glTexSubImage3D(kind, 0, 0, 0, layer, width, height, 1, format.layout, format.type, texels);
    }

    public Texture upload(byte[] texels) {
        return uploadThrough(texels.length, buffer -> buffer.put(0, texels));
    }

    public Texture upload(float[] texels) {
        return uploadThrough(
                texels.length * Float.BYTES, buffer -> buffer.asFloatBuffer().put(texels));
    }

    /** The top level, a byte to a channel, laid out as for an upload. It waits for the GPU. */
    public byte[] readBytes() {
        ByteBuffer buffer = MemoryUtil.memAlloc(values());
        edit();
        glGetTexImage(kind, 0, format.layout, GL_UNSIGNED_BYTE, buffer);
        byte[] texels = new byte[values()];
        buffer.get(0, texels);
        MemoryUtil.memFree(buffer);
        return texels;
    }

    /** The same with a float to a channel. */
    public float[] readFloats() {
        float[] texels = new float[values()];
        edit();
        glGetTexImage(kind, 0, format.layout, GL_FLOAT, texels);
        return texels;
    }

    /** The same as an opaque picture, from a texture of four bytes to a texel. */
    public Image readImage() {
        byte[] texels = readBytes();
        Image image = Image.filled(width, height, 0);
        for (int i = 0; i < width * height; i++) {
            int colour = Image.rgb(texels[4 * i] & 0xff, texels[4 * i + 1] & 0xff, texels[4 * i + 2] & 0xff);
            image.set(i % width, height - 1 - i / width, colour);
        }
        return image;
    }

    private int values() {
        return width * height * layers * format.channels();
    }

    private Texture uploadThrough(int bytes, Consumer<ByteBuffer> fill) {
        ByteBuffer buffer = MemoryUtil.memAlloc(bytes);
        try {
            fill.accept(buffer);
            return upload(buffer);
        } finally {
            MemoryUtil.memFree(buffer);
        }
    }

    private Texture filter(int filter) {
        return parameter(GL_TEXTURE_MIN_FILTER, filter).parameter(GL_TEXTURE_MAG_FILTER, filter);
    }

    private Texture wrap(int wrap) {
        return parameter(GL_TEXTURE_WRAP_S, wrap)
                .parameter(GL_TEXTURE_WRAP_T, wrap)
                .parameter(GL_TEXTURE_WRAP_R, wrap);
    }

    private Texture parameter(int name, int value) {
        edit();
        glTexParameteri(kind, name, value);
        return this;
    }

    /** Binds to a unit that no program uses, so that changing a texture never disturbs a draw. */
    private void edit() {
        bind(Program.MAX_SAMPLERS);
    }

    void bind(int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(kind, id);
    }
}
