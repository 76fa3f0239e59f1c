package sirocco.render.display;

import static org.lwjgl.opengl.GL41C.*;

import java.util.List;

/**
 * How much of something the driver has.
 *
 * @param promised what OpenGL 4.1 demands of every driver, which is all that the renderer counts on
 */
public record DriverLimit(String name, int value, int promised) {
    /** Those of the current context that the renderer comes near. */
    public static List<DriverLimit> current() {
        return List.of(
                read("texture size", GL_MAX_TEXTURE_SIZE, 16_384),
                read("3D texture size", GL_MAX_3D_TEXTURE_SIZE, 2_048),
                read("texture layers", GL_MAX_ARRAY_TEXTURE_LAYERS, 2_048),
                read("samplers", GL_MAX_TEXTURE_IMAGE_UNITS, 16),
                read("draw buffers", GL_MAX_DRAW_BUFFERS, 8),
                read("dual-source buffers", GL_MAX_DUAL_SOURCE_DRAW_BUFFERS, 1),
                read("vertex attributes", GL_MAX_VERTEX_ATTRIBS, 16),
                read("uniform block bytes", GL_MAX_UNIFORM_BLOCK_SIZE, 16_384));
    }

    private static DriverLimit read(String name, int parameter, int promised) {
        return new DriverLimit(name, glGetInteger(parameter), promised);
    }
}
