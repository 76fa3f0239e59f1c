package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

/** How a texel is stored. Uploads are bytes for the 8-bit formats, ints for the unsigned ones, and otherwise floats. */
public enum TexelFormat {
    R8(GL_R8, GL_RED, GL_UNSIGNED_BYTE),
    RG8(GL_RG8, GL_RG, GL_UNSIGNED_BYTE),
    RGBA8(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE),
    SRGB8_ALPHA8(GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE),
    RGB10_A2(GL_RGB10_A2, GL_RGBA, GL_FLOAT),
    R16F(GL_R16F, GL_RED, GL_FLOAT),
    RG16F(GL_RG16F, GL_RG, GL_FLOAT),
    RGBA16F(GL_RGBA16F, GL_RGBA, GL_FLOAT),
    R32F(GL_R32F, GL_RED, GL_FLOAT),
    RGBA32F(GL_RGBA32F, GL_RGBA, GL_FLOAT),
    RG32UI(GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT),
    RGBA32UI(GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT),
    DEPTH16(GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_FLOAT),
    DEPTH24(GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_FLOAT);

    final int internal;
    final int layout;
    final int type;

    TexelFormat(int internal, int layout, int type) {
        this.internal = internal;
        this.layout = layout;
        this.type = type;
    }

    int channels() {
        return switch (layout) {
            case GL_RED, GL_DEPTH_COMPONENT -> 1;
            case GL_RG, GL_RG_INTEGER -> 2;
            default -> 4;
        };
    }

    /** Whether it can hold an infinity or a NaN. */
    public boolean isFloat() {
        return switch (this) {
            case R16F, RG16F, RGBA16F, R32F, RGBA32F -> true;
            default -> false;
        };
    }

    boolean isDepth() {
        return layout == GL_DEPTH_COMPONENT;
    }
}
